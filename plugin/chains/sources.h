/* Where the pointer of an indirect goto probably comes from.  */

#ifndef CBC_CHAINS_SOURCES_H
#define CBC_CHAINS_SOURCES_H

#include "chains/consumed.h"
#include "chains/slot.h"

namespace cbc
{

/* Tells functions apart by their parameters' modes, and integers by type.  */
using signature = std::vector<int>;

signature signature_of_type (tree fntype);
signature signature_of_call (gcall *call);

/* What a search backwards from a value came to.  */
struct traced
{
  std::vector<tree> functions;
  bool lost = false; /* Some value came from where it cannot be traced.  */
  int steps = 0;
};

class source_index
{
public:
  /* Index those of FUNCTIONS that use CbC or take a segment's address.  */
  explicit source_index (const node_list &functions);

  /* Trace the target of JUMP.  If EXACT, tell members at the same offset
     apart.  */
  traced trace (gcall *jump, bool exact) const;

private:
  class search;

  /* The values that flow into some place.  */
  using sources = std::vector<tree>;

  void index_statement (gimple *stmt, const consumed_stores &consumed);
  void index_store (const slot &where, tree value);
  void index_variable (varpool_node *variable);

  std::map<tree, sources> m_by_decl;
  std::map<std::pair<signature, HOST_WIDE_INT>, sources> m_by_offset;
  std::map<signature, sources> m_elements;
  std::map<std::pair<tree, unsigned>, sources> m_direct_arguments;
  std::map<std::pair<signature, unsigned>, sources> m_indirect_arguments;
};

} // namespace cbc

#endif
