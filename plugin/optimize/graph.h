/* The graph of segments and their gotos, direct or guessed.  */

#ifndef CBC_OPTIMIZE_GRAPH_H
#define CBC_OPTIMIZE_GRAPH_H

#include "chains/graph.h"
#include "optimize/unit.h"

namespace cbc
{

/* For each segment, the likely targets of each of its gotos in turn.  */
using guess_table
    = std::unordered_map<cgraph_node *, std::vector<likely_list>>;

class goto_graph
{
public:
  explicit goto_graph (const unit &owner);

  const guess_table &
  guesses () const
  {
    return m_guesses;
  }

  /* Say under -fopt-info-missed which gotos have no guess.  */
  void explain_unguessed () const;

  /* The strongly connected components of NODES that have a cycle.  */
  std::vector<node_list> cycles_among (const node_list &nodes) const;

  /* CYCLE cut into regions that OWNER can fuse, the first of them around HOST.
     Each member can be reached from the first of its region.  */
  std::vector<node_list> regions (const node_list &cycle, cgraph_node *host,
                                  const unit &owner) const;

  /* How many gotos and calls lead to NODE.  */
  size_t in_degree (cgraph_node *node) const;

  /* Whether any of those is not a goto from INSIDE.  */
  bool entered_from_outside_p (cgraph_node *node,
                               const node_set &inside) const;

  /* The members of CYCLE that a chain can come to without passing HOST, from
     where chains are known to enter; or if ANY_ENTRY, from where they
     might.  */
  node_list reachable_around (const node_list &cycle, cgraph_node *host,
                              bool any_entry) const;

private:
  struct vertex
  {
    node_list successors;
    node_list predecessors; /* Null stands for a call.  */
  };

  void add_edges (const unit &owner, cgraph_node *node,
                  const chain_graph &chains);

  std::unordered_map<cgraph_node *, vertex> m_vertices;
  guess_table m_guesses;
  std::vector<std::pair<cgraph_node *, location_t>> m_unguessed;
};

} // namespace cbc

#endif
