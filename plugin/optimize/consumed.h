/* Stored continuations that no indirect goto is left to load.  */

#ifndef CBC_OPTIMIZE_CONSUMED_H
#define CBC_OPTIMIZE_CONSUMED_H

#include "optimize/unit.h"

namespace cbc
{

class consumed_stores
{
public:
  explicit consumed_stores (const unit &owner);

  /* Whether STORE is one.  */
  bool contains (const gassign *store) const;

private:
  /* All inlined copies of a store share its continuation and its place in the
     source.  */
  using key = std::pair<cgraph_node *, location_t>;
  key key_of (const gassign *store) const;

  const unit &m_unit;
  std::set<key> m_stores;
};

} // namespace cbc

#endif
