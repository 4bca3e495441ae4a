/* Testing the target of a goto against a guess.  */

#ifndef CBC_OPTIMIZE_GUARD_H
#define CBC_OPTIMIZE_GUARD_H

#include "optimize/unit.h"

namespace cbc
{

/* The instructions that a guard adds: an address, a test and a branch.  */
constexpr int guard_size = 3;

/* Whether NODE may be replaced at link time.  */
bool interposable_p (cgraph_node *node);

/* Whether JUMP is indirect, or its target is interposable.  */
bool uncertain_target_p (const gcall *jump);

/* Put before JUMP a test, with probability LIKELY, that its target is this
   unit's SEGMENT.  Return the direct goto that runs if so.  */
gcall *guard_jump (gcall *jump, cgraph_node *segment,
                   profile_probability likely);

/* Compute at the end of BB whether none of SEGMENTS has been replaced.  */
tree emit_binding_test (basic_block bb, const node_list &segments);

/* In BB, where that is known, take their addresses by local names.  */
void use_local_names (basic_block bb, const node_list &segments);

/* Return a copy of JUMP that runs instead if the TEST says so.  */
gcall *guard_binding (gcall *jump, tree test);

} // namespace cbc

#endif
