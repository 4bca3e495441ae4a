/* The graph of the chains: where each goto may lead, and which segments have
   no entries but those in it.  */

#ifndef CBC_CHAINS_GRAPH_H
#define CBC_CHAINS_GRAPH_H

#include "chains/flow.h"
#include "chains/guess.h"

namespace cbc
{

/* Every call or goto that may reach one of MEMBERS is in CALLS, beside the
   function that holds it, and can reach nothing else.  */
struct closed_set
{
  node_list members;
  std::vector<std::pair<cgraph_node *, gcall *>> calls;
};

class chain_graph
{
public:
  /* Read the bodies as they are now.  The graph does not follow changes.  */
  chain_graph ();

  /* A call, and how many come before it in its function.  */
  struct site
  {
    cgraph_node *holder;
    gcall *call;
    unsigned number;
  };

  /* Every call and goto, in source order.  */
  const std::vector<site> &
  sites () const
  {
    return m_sites;
  }

  /* Whether a call whose targets are unknown may reach NODE, which has a
     body.  */
  bool escapes_p (const cgraph_node *node) const;

  /* Every function that CALL may reach, in source order, or null if that is
     unknown.  Calls share these lists.  */
  const node_list *possible_targets (const gcall *call) const;

  /* The USABLE segments that the indirect CALL is likely to go to, best first;
     none if they are too many.  */
  likely_list likely_targets (gcall *call, const target_filter &usable) const;

  /* The smallest closed sets of segments, in source order.  */
  std::vector<closed_set> closed_sets () const;

  void dump (FILE *file) const;
  void verify () const;

private:
  void add_sites (cgraph_node *node);

  node_list m_functions;
  pointer_flow m_flow;
  std::vector<site> m_sites;
  std::unordered_map<pool_set::handle, node_list> m_targets;
  mutable std::optional<target_guesser> m_guesser; /* Made when needed.  */
};

/* The pass that writes the graph to its dump file.  */
unsigned dump_chains (function *);

} // namespace cbc

#endif
