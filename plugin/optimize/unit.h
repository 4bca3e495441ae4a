/* The functions that the optimiser sees, and how much it may add to them.  */

#ifndef CBC_OPTIMIZE_UNIT_H
#define CBC_OPTIMIZE_UNIT_H

#include "chains/bodies.h"
#include "options.h"

namespace cbc
{

using node_set = std::unordered_set<cgraph_node *>;

/* What being a function adds to the size of a body, mostly as padding.  */
constexpr int function_overhead = 2;

class unit
{
public:
  /* Fetch the bodies, with GCC's own inlining applied.  */
  unit ();

  /* The segments that are being optimised for speed, in source order.  */
  const node_list &
  segments () const
  {
    return m_segments;
  }

  /* Those, and the functions that start chains or take their addresses.  */
  const node_list &
  functions () const
  {
    return m_functions;
  }

  /* The member of segments () that FNDECL names, or null.  Its definition may
     be interposable.  */
  cgraph_node *segment (tree fndecl) const;

  /* The member of segments () that VALUE is the address of, or null.  */
  cgraph_node *continuation (tree value) const;

  /* The statements of FUN that store such an address.  */
  std::vector<gassign *> continuation_stores (function *fun) const;

  /* The calls of FUN that may go on with a chain or start one.  */
  std::vector<gcall *> chain_calls (function *fun) const;

  /* The size of NODE, in GCC's estimate of instructions.  */
  int size (cgraph_node *node) const;

  /* Why the body of SEGMENT cannot become part of HOST, or null if it can.  */
  const char *obstacle (cgraph_node *segment, cgraph_node *host) const;

  /* How many instructions may still be added.  */
  int
  budget () const
  {
    return m_budget;
  }

  /* Take INSTRUCTIONS from the budget if it has them, and return whether it
   * did. */
  bool spend (int instructions);

  /* Account for a change to the body of NODE, which may be new.  */
  void update (cgraph_node *node);

  /* Account for NODE having been fused into another, and say if it is KEPT. */
  void supersede (cgraph_node *node, bool kept);

  /* Whether that was the last thing to happen to NODE.  */
  bool superseded_p (cgraph_node *node) const;

private:
  struct summary
  {
    int size = 0;
    bool optimized = false;
    bool superseded = false;
    const char *obstacle = nullptr;
  };

  void add (cgraph_node *node);

  node_list m_segments;
  node_list m_functions;
  std::unordered_map<cgraph_node *, summary> m_summaries;
  int m_budget = 0;
};

/* Whether something other than a direct call may enter NODE.  */
inline bool
exposed_p (cgraph_node *node)
{
  return !node->only_called_directly_p ();
}

} // namespace cbc

#endif
