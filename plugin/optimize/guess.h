/* Guessing where an indirect goto goes.  */

#ifndef CBC_OPTIMIZE_GUESS_H
#define CBC_OPTIMIZE_GUESS_H

#include "optimize/consumed.h"
#include "optimize/slot.h"

namespace cbc
{

/* A guess may be wrong in either direction, and only speed depends on it.  */
class target_guesser
{
public:
  explicit target_guesser (const unit &owner);

  /* The likely targets of JUMP, best first; none if there are too many.  */
  node_list guess (gcall *jump) const;

private:
  class search;

  /* Tells functions apart by their parameters' modes, and integers by type. */
  using signature = std::vector<int>;

  /* The values that flow into some place.  */
  using sources = std::vector<tree>;

  void index_statement (gimple *stmt, const consumed_stores &consumed);
  void index_store (const slot &where, tree value);
  void index_variable (varpool_node *variable);
  std::optional<signature> signature_of_value (tree value) const;

  const unit &m_unit;
  std::map<tree, sources> m_by_decl;
  std::map<std::pair<signature, HOST_WIDE_INT>, sources> m_by_offset;
  std::map<signature, sources> m_elements;
  std::map<std::pair<tree, unsigned>, sources> m_direct_arguments;
  std::map<std::pair<signature, unsigned>, sources> m_indirect_arguments;
  std::map<signature, node_list> m_by_type;
};

} // namespace cbc

#endif
