/* The likely targets of a goto are, by the best evidence that there is:

     1. those in its value profile;
     2. the possible targets that its pointer can be traced back to;
     3. all possible targets or, if they are unknown, all of its type.

   Segments that a profile never saw are left out.  */

#include "gcc/gcc.h"

#include "chains/guess.h"
#include "params.h"
#include "segment.h"

namespace cbc
{
namespace
{

/* How often NODE ran, if there is a profile.  */
std::optional<gcov_type>
profiled_count (cgraph_node *node)
{
  if (profile_status_for_fn (DECL_STRUCT_FUNCTION (node->decl)) != PROFILE_READ
      || !node->count.ipa_p ())
    return std::nullopt;
  return node->count.ipa ().initialized_p ()
             ? node->count.ipa ().to_gcov_type ()
             : 0;
}

/* The USABLE segments that CANDIDATES name, the busiest first.  */
likely_list
rank (const node_list &candidates, const target_filter &usable)
{
  likely_list targets;
  std::unordered_set<cgraph_node *> seen;
  for (cgraph_node *candidate : candidates)
    if (cgraph_node *node = segment_named (candidate->decl);
        node && seen.insert (node).second && usable (node)
        && profiled_count (node) != 0)
      targets.push_back ({ node, profile_probability::uninitialized () });
  std::stable_sort (targets.begin (), targets.end (),
                    [] (const likely_target &a, const likely_target &b) {
                      return profiled_count (a.segment)
                             > profiled_count (b.segment);
                    });
  return targets;
}

bool
few_p (size_t targets)
{
  return targets <= size_t (params.guard_targets);
}

} // namespace

target_guesser::target_guesser (const node_list &functions)
    : m_sources (functions)
{
  for (cgraph_node *node : functions)
    if (segment_p (node->decl) && node->address_taken)
      {
        m_by_type[signature_of_type (TREE_TYPE (node->decl))].push_back (node);
        m_by_profile_id.emplace (node->profile_id, node);
      }
}

/* The commonest targets in PROFILE; but none if the goto often goes to others
   for which there is no room.  */
likely_list
target_guesser::from_profile (const value_profile &profile,
                              const target_filter &usable) const
{
  likely_list targets;
  gcov_type left_out = 0;
  for (auto [id, count] : profile.counts)
    {
      auto found = m_by_profile_id.find (id);
      if (!few_p (targets.size () + 1))
        left_out += count;
      else if (found != m_by_profile_id.end () && usable (found->second))
        targets.push_back (
            { found->second,
              profile_probability::probability_in_gcov_type (
                  std::min (count, profile.total), profile.total) });
    }
  return left_out * 100 <= profile.total * params.guard_miss_percent
             ? targets
             : likely_list ();
}

/* The functions that there is reason to expect JUMP to go to, unless the
   search for them takes too long.  */
std::optional<node_list>
target_guesser::candidates (gcall *jump, const node_list *possible,
                            bool exact) const
{
  traced found = m_sources.trace (jump, exact);
  bool few_possible = possible && few_p (possible->size ());
  if (found.steps > params.guess_steps)
    return few_possible ? std::optional (*possible) : std::nullopt;

  node_list nodes;
  for (tree fndecl : found.functions)
    nodes.push_back (cgraph_node::get (fndecl));
  auto same = m_by_type.find (signature_of_call (jump));
  if (few_possible && (found.lost || nodes.empty ()))
    nodes.insert (nodes.end (), possible->begin (), possible->end ());
  else if (found.lost && same != m_by_type.end ()
           && few_p (same->second.size ()))
    nodes.insert (nodes.end (), same->second.begin (), same->second.end ());

  auto impossible = [&] (cgraph_node *node) {
    return !node
           || (possible
               && !std::binary_search (possible->begin (), possible->end (),
                                       node, comes_before_p));
  };
  nodes.erase (std::remove_if (nodes.begin (), nodes.end (), impossible),
               nodes.end ());
  return nodes;
}

likely_list
target_guesser::guess (gcall *jump, const node_list *possible,
                       const target_filter &usable) const
{
  if (value_profile profile = value_profile_of (jump); profile.total > 0)
    return from_profile (profile, usable);
  for (bool exact : { false, true })
    if (std::optional<node_list> nodes = candidates (jump, possible, exact))
      if (likely_list targets = rank (*nodes, usable); few_p (targets.size ()))
        return targets;
  return {};
}

} // namespace cbc
