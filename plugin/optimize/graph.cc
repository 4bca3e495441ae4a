/* The graph of segments and their gotos, direct or guessed.  */

#include "gcc/gcc.h"

#include "optimize/graph.h"
#include "optimize/guess.h"
#include "optimize/remark.h"
#include "segment.h"

namespace cbc
{

goto_graph::goto_graph (const unit &owner)
{
  target_guesser guesser (owner);
  for (cgraph_node *node : owner.functions ())
    add_edges (owner, node, guesser);
}

void
goto_graph::add_edges (const unit &owner, cgraph_node *node,
                       const target_guesser &guesser)
{
  node_list &successors = m_vertices[node].successors;
  for (gcall *call : owner.chain_calls (DECL_STRUCT_FUNCTION (node->decl)))
    {
      node_list targets;
      if (!gimple_call_fndecl (call))
        targets = guesser.guess (call);
      else if (cgraph_node *target = owner.segment (gimple_call_fndecl (call)))
        targets.push_back (target);

      bool jump = transfer_of (call) == transfer::jump;
      for (cgraph_node *target : targets)
        m_vertices[target].predecessors.push_back (jump ? node : nullptr);
      if (!jump)
        continue;
      successors.insert (successors.end (), targets.begin (), targets.end ());
      m_guesses[node].push_back (targets);
      if (targets.empty () && !gimple_call_fndecl (call))
        m_unguessed.emplace_back (node, gimple_location (call));
    }
}

void
goto_graph::explain_unguessed () const
{
  for (auto [node, loc] : m_unguessed)
    remark_missed ("guarding a goto in", node,
                   "its targets are unknown, or too many", loc);
}

std::vector<node_list>
goto_graph::cycles_among (const node_list &nodes) const
{
  std::unordered_map<cgraph_node *, int> number;
  for (cgraph_node *node : nodes)
    number.emplace (node, number.size ());
  graph *gotos = new_graph (nodes.size ());
  for (cgraph_node *node : nodes)
    for (cgraph_node *next : m_vertices.at (node).successors)
      if (number.count (next))
        add_edge (gotos, number[node], number[next]);

  std::vector<node_list> components (graphds_scc (gotos, nullptr));
  for (cgraph_node *node : nodes)
    components[gotos->vertices[number[node]].component].push_back (node);
  free_graph (gotos);

  std::vector<node_list> cycles;
  for (const node_list &members : components)
    {
      const node_list &next = m_vertices.at (members.front ()).successors;
      if (members.size () > 1
          || std::count (next.begin (), next.end (), members.front ()))
        cycles.push_back (members);
    }
  return cycles;
}

size_t
goto_graph::in_degree (cgraph_node *node) const
{
  return m_vertices.at (node).predecessors.size ();
}

bool
goto_graph::entered_from_outside_p (cgraph_node *node,
                                    const node_set &inside) const
{
  const node_list &before = m_vertices.at (node).predecessors;
  return std::any_of (before.begin (), before.end (), [&] (cgraph_node *from) {
    return !inside.count (from);
  });
}

node_list
goto_graph::reachable_around (const node_list &cycle, cgraph_node *host,
                              bool any_entry) const
{
  node_set inside (cycle.begin (), cycle.end ());
  node_set seen = { host };
  node_list found;
  for (cgraph_node *node : cycle)
    if ((entered_from_outside_p (node, inside)
         || (any_entry && exposed_p (node)))
        && seen.insert (node).second)
      found.push_back (node);
  for (size_t i = 0; i < found.size (); i++)
    for (cgraph_node *next : m_vertices.at (found[i]).successors)
      if (inside.count (next) && seen.insert (next).second)
        found.push_back (next);
  return found;
}

} // namespace cbc
