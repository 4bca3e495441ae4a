/* Which of its possible targets an indirect goto is likely to go to.  */

#ifndef CBC_CHAINS_GUESS_H
#define CBC_CHAINS_GUESS_H

#include "chains/profile.h"
#include "chains/sources.h"

namespace cbc
{

struct likely_target
{
  cgraph_node *segment;

  /* How often the goto goes there; uninitialised without a value profile.  */
  profile_probability share;
};

using likely_list = std::vector<likely_target>;

/* Says whether a segment is of use as a guess.  */
using target_filter = std::function<bool (cgraph_node *)>;

/* A guess may be wrong in either direction, and only speed depends on it.  */
class target_guesser
{
public:
  explicit target_guesser (const node_list &functions);

  /* The USABLE targets that JUMP likely has among the POSSIBLE, which may be
     null; best first, and none if there are too many.  */
  likely_list guess (gcall *jump, const node_list *possible,
                     const target_filter &usable) const;

private:
  likely_list from_profile (const value_profile &profile,
                            const target_filter &usable) const;
  std::optional<node_list> candidates (gcall *jump, const node_list *possible,
                                       bool exact) const;

  source_index m_sources;

  /* The segments whose address is taken.  */
  std::map<signature, node_list> m_by_type;
  std::unordered_map<int, cgraph_node *> m_by_profile_id;
};

} // namespace cbc

#endif
