/* The graph of segments and their gotos, direct or guessed.  */

#include "gcc/gcc.h"

#include "gcc/components.h"
#include "optimize/edit.h"
#include "optimize/graph.h"
#include "optimize/remark.h"
#include "params.h"
#include "segment.h"

namespace cbc
{

goto_graph::goto_graph (const unit &owner)
{
  chain_graph chains;
  for (cgraph_node *node : owner.functions ())
    add_edges (owner, node, chains);
}

void
goto_graph::add_edges (const unit &owner, cgraph_node *node,
                       const chain_graph &chains)
{
  node_list &successors = m_vertices[node].successors;
  for (gcall *call : owner.chain_calls (DECL_STRUCT_FUNCTION (node->decl)))
    {
      likely_list targets;
      if (!gimple_call_fndecl (call))
        targets = chains.likely_targets (call, [&] (cgraph_node *target) {
          return owner.segment (target->decl)
                 && arguments_fit_p (call, target);
        });
      else if (cgraph_node *target = owner.segment (gimple_call_fndecl (call)))
        targets.push_back ({ target, profile_probability::always () });

      bool jump = transfer_of (call) == transfer::jump;
      for (auto [target, share] : targets)
        m_vertices[target].predecessors.push_back (jump ? node : nullptr);
      if (!jump)
        continue;
      for (auto [target, share] : targets)
        successors.push_back (target);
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
  node_set inside (nodes.begin (), nodes.end ());
  std::vector<std::pair<cgraph_node *, cgraph_node *>> gotos;
  for (cgraph_node *node : nodes)
    for (cgraph_node *next : m_vertices.at (node).successors)
      if (inside.count (next))
        gotos.emplace_back (node, next);

  auto number = strong_components (gotos);
  std::map<int, node_list> components;
  for (cgraph_node *node : nodes)
    if (number.count (node))
      components[number[node]].push_back (node);

  std::vector<node_list> cycles;
  for (const auto &[unused, members] : components)
    {
      const node_list &next = m_vertices.at (members.front ()).successors;
      if (members.size () > 1
          || std::count (next.begin (), next.end (), members.front ()))
        cycles.push_back (members);
    }
  return cycles;
}

std::vector<node_list>
goto_graph::regions (const node_list &cycle, cgraph_node *host,
                     const unit &owner) const
{
  node_set left (cycle.begin (), cycle.end ());
  node_list roots = { host };
  std::vector<node_list> result;
  for (size_t r = 0; r < roots.size (); r++)
    {
      if (!left.erase (roots[r]))
        continue;
      node_list region = { roots[r] };
      int size = owner.size (roots[r]);
      /* Breadth first, as the states near the host tend to be the busy ones.
       */
      for (size_t i = 0; i < region.size (); i++)
        for (cgraph_node *next : m_vertices.at (region[i]).successors)
          if (!left.count (next))
            continue;
          else if (size + owner.size (next) > params.fuse_size)
            roots.push_back (next);
          else
            {
              left.erase (next);
              size += owner.size (next);
              region.push_back (next);
            }
      result.push_back (region);
    }
  return result;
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
