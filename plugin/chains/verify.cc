/* Checks of the graph against GCC's symbol table, for -fchecking.  */

#include "gcc/gcc.h"

#include "chains/graph.h"
#include "segment.h"

namespace cbc
{
namespace
{

/* Check that each call of SET leads only to its members, and that they have no
   direct caller besides.  */
void
verify_closed (const chain_graph &graph, const closed_set &set)
{
  std::unordered_set<cgraph_node *> members (set.members.begin (),
                                             set.members.end ());
  std::unordered_set<const node_list *> checked;
  std::unordered_set<gcall *> calls;
  for (auto [holder, call] : set.calls)
    {
      const node_list *targets = graph.possible_targets (call);
      gcc_assert (targets && calls.insert (call).second);
      if (checked.insert (targets).second)
        for (cgraph_node *target : *targets)
          gcc_assert (members.count (target));
    }

  for (cgraph_node *member : set.members)
    {
      gcc_assert (segment_p (member->decl) && !TREE_PUBLIC (member->decl)
                  && !member->has_aliases_p ());
      for (cgraph_edge *edge = member->callers; edge; edge = edge->next_caller)
        gcc_assert (calls.count (edge->call_stmt));
    }
}

} // namespace

void
chain_graph::verify () const
{
  m_flow.pools ().verify ();
  for (const closed_set &set : closed_sets ())
    verify_closed (*this, set);
}

} // namespace cbc
