/* The graph of the chains.  Calls that draw on one pool of pointers share its
   list of targets, so N gotos through a table of M segments take N + M edges.
   The functions and calls that have one frame are a set, which is closed
   unless that frame is the outside.  */

#include "gcc/gcc.h"

#include "chains/graph.h"
#include "segment.h"

namespace cbc
{

chain_graph::chain_graph ()
    : m_functions (fetch_bodies ()), m_flow (m_functions)
{
  for (cgraph_node *node : m_functions)
    add_sites (node);
  if (flag_checking)
    verify ();
}

void
chain_graph::add_sites (cgraph_node *node)
{
  unsigned number = 0;
  for (gcall *call :
       calls_in (DECL_STRUCT_FUNCTION (node->decl),
                 [] (gcall *call) { return !gimple_call_internal_p (call); }))
    {
      m_sites.push_back ({ node, call, number++ });
      pool_set::handle pool = m_flow.targets_of (call);
      if (pool == pool_set::outside || m_targets.count (pool))
        continue;
      node_list targets;
      for (tree fndecl : m_flow.pools ().functions (pool))
        targets.push_back (cgraph_node::get (fndecl));
      if (std::count (targets.begin (), targets.end (), nullptr))
        continue;
      sort_nodes (targets);
      m_targets[pool] = std::move (targets);
    }
}

bool
chain_graph::escapes_p (const cgraph_node *node) const
{
  return m_flow.frame_of (node) == pool_set::outside;
}

const node_list *
chain_graph::possible_targets (const gcall *call) const
{
  auto found = m_targets.find (m_flow.targets_of (call));
  return found == m_targets.end () ? nullptr : &found->second;
}

likely_list
chain_graph::likely_targets (gcall *call, const target_filter &usable) const
{
  if (!m_guesser)
    m_guesser.emplace (m_functions);
  /* Nothing reaches a dead function, which is no news to report.  */
  const node_list *possible = possible_targets (call);
  return m_guesser->guess (
      call, possible && possible->empty () ? nullptr : possible, usable);
}

std::vector<closed_set>
chain_graph::closed_sets () const
{
  std::unordered_set<pool_set::handle> open = { pool_set::outside };
  for (cgraph_node *node : m_functions)
    if (!segment_p (node->decl))
      open.insert (m_flow.frame_of (node));

  std::vector<closed_set> sets;
  std::unordered_map<pool_set::handle, size_t> index;
  for (cgraph_node *node : m_functions)
    if (pool_set::handle frame = m_flow.frame_of (node); !open.count (frame))
      {
        if (index.emplace (frame, sets.size ()).second)
          sets.emplace_back ();
        sets[index[frame]].members.push_back (node);
      }
  for (const site &each : m_sites)
    if (auto found = index.find (m_flow.frame_of (each.call));
        found != index.end ())
      sets[found->second].calls.emplace_back (each.holder, each.call);
  return sets;
}

} // namespace cbc
