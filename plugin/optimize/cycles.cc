/* Each strongly connected component of the graph of gotos is fused into one of
   its members, the host: the one by which chains enter it, if that is known.
   The other members keep their own code for as long as anything refers to
   them, and lead to the host.

   GCC's passes slow down on large functions, so a large component is first cut
   into regions.  */

#include "gcc/gcc.h"

#include "optimize/cycles.h"
#include "optimize/forward.h"
#include "optimize/fuse.h"
#include "optimize/graph.h"
#include "optimize/guard.h"
#include "optimize/remark.h"
#include "params.h"
#include "segment.h"

namespace cbc
{
namespace
{

/* How one cycle would be fused.  */
struct plan
{
  node_list cycle;
  cgraph_node *host;
  node_list kept; /* The members whose own code is still needed.  */
  int size = 0, growth = 0;
};

class planner
{
public:
  /* Look at OWNER as it is now.  Hosts are taken from PREFERRED if
     possible.  */
  planner (unit &owner, node_set preferred)
      : m_unit (owner), m_graph (owner), m_preferred (std::move (preferred))
  {
  }

  const goto_graph &
  graph () const
  {
    return m_graph;
  }

  /* A plan for each cycle among NODES.  If EXPLAIN, say what is left out.  */
  std::vector<plan> plans (const node_list &nodes, bool explain) const;

private:
  cgraph_node *choose_host (const node_list &cycle) const;
  plan make_plan (const node_list &cycle, cgraph_node *host) const;
  int size_of (const node_list &nodes) const;
  void plan_region (const node_list &region, bool explain,
                    std::vector<plan> &result) const;

  unit &m_unit;
  goto_graph m_graph;
  node_set m_preferred;
};

/* If chains enter in one place only, hosting there leaves no cycle outside.
   Otherwise the host should lie on the hot cycles, as the busiest member
   does.  */
cgraph_node *
planner::choose_host (const node_list &cycle) const
{
  node_set inside (cycle.begin (), cycle.end ());
  auto merit = [&] (cgraph_node *node) {
    return std::tuple (m_preferred.count (node),
                       m_graph.entered_from_outside_p (node, inside),
                       makes_continuation_p (m_unit, node),
                       m_graph.in_degree (node));
  };
  cgraph_node *host = cycle.front ();
  auto best = merit (host);
  for (cgraph_node *node : cycle)
    if (merit (node) > best)
      best = merit (host = node);
  return host;
}

plan
planner::make_plan (const node_list &cycle, cgraph_node *host) const
{
  plan result = { cycle, host, m_graph.reachable_around (cycle, host, true) };
  node_set inside (cycle.begin (), cycle.end ());
  for (cgraph_node *node : result.kept)
    result.growth += m_unit.size (node) - function_overhead;
  for (cgraph_node *node : cycle)
    {
      result.size += m_unit.size (node);
      result.growth += interposable_p (node) ? guard_size : 0;
      auto guess = m_graph.guesses ().at (node).begin ();
      for (gcall *jump :
           transfers_in (DECL_STRUCT_FUNCTION (node->decl), transfer::jump))
        {
          for (auto [target, share] : *guess++)
            result.growth
                += inside.count (target) && !gimple_call_fndecl (jump)
                       ? guard_size
                       : 0;
        }
    }
  return result;
}

int
planner::size_of (const node_list &nodes) const
{
  int size = 0;
  for (cgraph_node *node : nodes)
    size += m_unit.size (node);
  return size;
}

/* Add to RESULT what is worth fusing of REGION, a part of a large cycle: the
   cycles within it, or else all of it if that copies little.  */
void
planner::plan_region (const node_list &region, bool explain,
                      std::vector<plan> &result) const
{
  if (region.size () < 2)
    return;
  std::vector<plan> inner = plans (region, explain);
  if (plan whole = make_plan (region, region.front ());
      whole.growth < whole.size / 4 + 1 && inner.empty ())
    inner.push_back (whole);
  result.insert (result.end (), inner.begin (), inner.end ());
}

std::vector<plan>
planner::plans (const node_list &nodes, bool explain) const
{
  std::vector<plan> result;
  for (const node_list &cycle : m_graph.cycles_among (nodes))
    {
      cgraph_node *host = choose_host (cycle);
      node_list allowed;
      for (cgraph_node *node : cycle)
        if (const char *why = m_unit.obstacle (node, host); !why)
          allowed.push_back (node);
        else if (explain)
          remark_missed ("fusing", node, why,
                         DECL_SOURCE_LOCATION (node->decl));

      if (allowed.size () == cycle.size ()
          && size_of (cycle) > params.fuse_size)
        for (const node_list &region : m_graph.regions (cycle, host, m_unit))
          plan_region (region, explain, result);
      else if (allowed.size () == cycle.size ())
        result.push_back (make_plan (cycle, host));
      else
        for (plan &inner : plans (allowed, explain))
          result.push_back (std::move (inner));
    }
  return result;
}

/* Unroll the recursions in the hosts, with what fusing them all would leave of
   the budget, and return the hosts.  */
node_set
prepare_hosts (unit &owner)
{
  std::vector<plan> plans
      = planner (owner, {}).plans (owner.segments (), false);
  int reserve = 0;
  for (const plan &each : plans)
    reserve += each.size <= params.fuse_size ? each.growth : 0;

  node_set hosts;
  for (const plan &each : plans)
    {
      /* Unrolling also multiplies the gotos that need guards, and would put
 them ahead of the one test for interposition.  */
      if (std::none_of (each.cycle.begin (), each.cycle.end (),
                        interposable_p))
        unroll_recursion (owner, each.host,
                          long (owner.budget () - reserve)
                              * params.unroll_percent / 100);
      hosts.insert (each.host);
    }
  return hosts;
}

bool
carry_out (unit &owner, const plan &chosen, const goto_graph &graph)
{
  if (chosen.size > params.fuse_size || chosen.growth > owner.budget ())
    {
      remark_missed ("fusing the cycle through", chosen.host,
                     chosen.size > params.fuse_size
                         ? "it is too large"
                         : "the code would grow too much",
                     DECL_SOURCE_LOCATION (chosen.host->decl));
      return false;
    }

  fuse (owner, chosen.host, chosen.cycle, graph.guesses ());
  node_set kept (chosen.kept.begin (), chosen.kept.end ());
  for (cgraph_node *node : chosen.cycle)
    if (node != chosen.host)
      owner.supersede (node, kept.count (node));
  return true;
}

} // namespace

void
fuse_cycles (unit &owner)
{
  planner view (owner, prepare_hosts (owner));
  view.graph ().explain_unguessed ();
  std::vector<plan> pending = view.plans (owner.segments (), true);
  for (size_t i = 0; i < pending.size (); i++)
    if (plan next = pending[i]; carry_out (owner, next, view.graph ()))
      /* A chain that enters elsewhere may go round without meeting the
         host.  */
      for (plan &rest : view.plans (
               view.graph ().reachable_around (next.cycle, next.host, false),
               true))
        pending.push_back (std::move (rest));
}

} // namespace cbc
