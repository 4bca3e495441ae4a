/* Stored continuations that no indirect goto is left to load.  */

#ifndef CBC_CHAINS_CONSUMED_H
#define CBC_CHAINS_CONSUMED_H

#include "chains/bodies.h"

namespace cbc
{

class consumed_stores
{
public:
  explicit consumed_stores (const node_list &functions);

  /* Whether STORE is one.  */
  bool contains (const gassign *store) const;

private:
  /* All inlined copies of a store share its continuation and its place in the
     source.  */
  std::set<std::pair<cgraph_node *, location_t>> m_stores;
};

} // namespace cbc

#endif
