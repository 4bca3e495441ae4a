/* Changing the body of a function from a pass over the whole unit.  */

#ifndef CBC_OPTIMIZE_EDIT_H
#define CBC_OPTIMIZE_EDIT_H

#include "optimize/unit.h"

namespace cbc
{

/* Makes a function the current one.  In the end, repairs it and its call graph
   edges, and charges the unit for its growth.  */
class editing
{
public:
  editing (unit &owner, cgraph_node *node);
  ~editing ();
  editing (const editing &) = delete;
  editing &operator= (const editing &) = delete;

private:
  unit &m_unit;
  cgraph_node *m_node;
};

/* Bring the flow graph and SSA form of the current function up to date.  */
void repair ();

/* Move the exit test at the top of each of its loops to the bottom.  */
void rotate_loops ();

/* Forward stores to loads in the current function, and drop dead code.  */
void simplify ();

/* Whether the arguments, result and convention of CALL are those of SEGMENT.
 */
bool arguments_fit_p (const gcall *call, const cgraph_node *segment);

/* Inline JUMPS, which are direct, whether or not their targets can be
   interposed.  The caller must repair the function.  */
void inline_jumps (const std::vector<gcall *> &jumps);

} // namespace cbc

#endif
