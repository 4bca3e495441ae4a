/* Segments and their gotos, direct or guessed, form a graph.  Each strongly
   connected component is fused into one of its members, the host: the one by
   which chains enter it, if that is known.  The other members keep their own
   code for as long as anything refers to them, and lead to the host.  */

#include "gcc/gcc.h"

#include "optimize/cycles.h"
#include "optimize/edit.h"
#include "optimize/fuse.h"
#include "optimize/remark.h"
#include "segment.h"

namespace cbc
{
namespace
{

/* GCC's passes slow down on large functions, so fused ones have a limit.  */
constexpr int fused_size_limit = 5000;

using node_set = std::unordered_set<cgraph_node *>;

class cycle_finder
{
public:
  cycle_finder (unit &owner, const target_guesser &guesser);
  void fuse_all ();

private:
  void add_edges (cgraph_node *node, const target_guesser &guesser);
  std::vector<node_list> cycles_among (const node_list &nodes);
  cgraph_node *choose_host (const node_list &cycle);
  bool entered_from_outside_p (cgraph_node *node, const node_set &inside);
  node_list survivors (const node_list &cycle, cgraph_node *host,
                       bool exposed);
  node_list try_fusing (const node_list &cycle);

  unit &m_unit;
  guess_table m_guesses;
  std::unordered_map<cgraph_node *, node_list> m_successors, m_predecessors;
};

cycle_finder::cycle_finder (unit &owner, const target_guesser &guesser)
    : m_unit (owner)
{
  for (cgraph_node *node : owner.functions ())
    add_edges (node, guesser);
}

void
cycle_finder::add_edges (cgraph_node *node, const target_guesser &guesser)
{
  for (gcall *call :
       calls_in (DECL_STRUCT_FUNCTION (node->decl),
                 [] (gcall *c) { return !gimple_call_internal_p (c); }))
    {
      node_list targets;
      if (!gimple_call_fndecl (call))
        targets = guesser.guess (call);
      else if (cgraph_node *target
               = m_unit.segment (gimple_call_fndecl (call)))
        targets.push_back (target);

      for (cgraph_node *target : targets)
        m_predecessors[target].push_back (
            transfer_of (call) == transfer::jump ? node : nullptr);
      if (transfer_of (call) != transfer::jump)
        continue;
      node_list &successors = m_successors[node];
      successors.insert (successors.end (), targets.begin (), targets.end ());
      m_guesses[node].push_back (targets);

      if (targets.empty () && !gimple_call_fndecl (call))
        remark_missed ("guarding a goto in", node,
                       "its targets are unknown, or too many",
                       gimple_location (call));
    }
}

/* The strongly connected components of NODES that have a cycle.  */
std::vector<node_list>
cycle_finder::cycles_among (const node_list &nodes)
{
  std::unordered_map<cgraph_node *, int> number;
  for (cgraph_node *node : nodes)
    number.emplace (node, number.size ());
  graph *gotos = new_graph (nodes.size ());
  for (cgraph_node *node : nodes)
    for (cgraph_node *next : m_successors[node])
      if (number.count (next))
        add_edge (gotos, number[node], number[next]);

  std::vector<node_list> components (graphds_scc (gotos, nullptr));
  for (cgraph_node *node : nodes)
    components[gotos->vertices[number[node]].component].push_back (node);
  free_graph (gotos);

  std::vector<node_list> cycles;
  for (const node_list &members : components)
    {
      const node_list &next = m_successors[members.front ()];
      if (members.size () > 1
          || std::count (next.begin (), next.end (), members.front ()))
        cycles.push_back (members);
    }
  return cycles;
}

bool
cycle_finder::entered_from_outside_p (cgraph_node *node,
                                      const node_set &inside)
{
  const node_list &before = m_predecessors[node];
  return std::any_of (before.begin (), before.end (), [&] (cgraph_node *from) {
    return !inside.count (from);
  });
}

/* The host should lie on the hot cycles, as the busiest member does.  But if
   chains enter in one place only, hosting there leaves no cycle outside.  */
cgraph_node *
cycle_finder::choose_host (const node_list &cycle)
{
  node_set inside (cycle.begin (), cycle.end ());
  auto merit = [&] (cgraph_node *node) {
    return std::pair (entered_from_outside_p (node, inside),
                      m_predecessors[node].size ());
  };
  return *std::max_element (
      cycle.begin (), cycle.end (),
      [&] (cgraph_node *a, cgraph_node *b) { return merit (a) < merit (b); });
}

/* The members of CYCLE other than HOST that chains are known to enter, or that
   anything may enter if EXPOSED, and those that they lead to.  */
node_list
cycle_finder::survivors (const node_list &cycle, cgraph_node *host,
                         bool exposed)
{
  node_set inside (cycle.begin (), cycle.end ());
  node_set seen = { host };
  node_list found;
  for (cgraph_node *node : cycle)
    if ((entered_from_outside_p (node, inside)
         || (exposed && exposed_p (node)))
        && seen.insert (node).second)
      found.push_back (node);
  for (size_t i = 0; i < found.size (); i++)
    for (cgraph_node *next : m_successors[found[i]])
      if (inside.count (next) && seen.insert (next).second)
        found.push_back (next);
  return found;
}

/* Fuse CYCLE, or the cycles within it that can be.  Return the members that
   may still form hot cycles of their own.  */
node_list
cycle_finder::try_fusing (const node_list &cycle)
{
  cgraph_node *host = choose_host (cycle);
  node_list allowed;
  int size = 0;
  for (cgraph_node *node : cycle)
    if (const char *why = m_unit.obstacle (node, host))
      remark_missed ("fusing", node, why, DECL_SOURCE_LOCATION (node->decl));
    else
      {
        allowed.push_back (node);
        size += m_unit.size (node);
      }
  if (allowed.size () < cycle.size ())
    return allowed;

  node_list kept = survivors (cycle, host, true);
  int growth = 0;
  for (cgraph_node *node : kept)
    growth += m_unit.size (node);
  if (size > fused_size_limit || growth > m_unit.budget ())
    {
      remark_missed ("fusing the cycle through", host,
                     size > fused_size_limit ? "it is too large"
                                             : "the code would grow too much",
                     DECL_SOURCE_LOCATION (host->decl));
      return {};
    }

  fuse (m_unit, host, cycle, m_guesses);
  node_set needed (kept.begin (), kept.end ());
  for (cgraph_node *node : cycle)
    if (node != host && !needed.count (node))
      m_unit.retire (node);
  return survivors (cycle, host, false);
}

void
cycle_finder::fuse_all ()
{
  std::vector<node_list> pending = cycles_among (m_unit.segments ());
  for (size_t i = 0; i < pending.size (); i++)
    for (node_list &rest : cycles_among (try_fusing (node_list (pending[i]))))
      pending.push_back (std::move (rest));
}

} // namespace

void
fuse_cycles (unit &owner, const target_guesser &guesser)
{
  cycle_finder (owner, guesser).fuse_all ();
}

} // namespace cbc
