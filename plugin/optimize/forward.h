/* Forwarding continuations to the gotos that use them.  */

#ifndef CBC_OPTIMIZE_FORWARD_H
#define CBC_OPTIMIZE_FORWARD_H

#include "optimize/unit.h"

namespace cbc
{

/* Stores of a continuation whose one use has been made a direct goto, so that
   no indirect goto is likely to load it.  They are known by the continuation
   and the place in the source, which all their inlined copies share.  */
using consumed_stores = std::set<std::pair<cgraph_node *, location_t>>;

consumed_stores forward_continuations (unit &owner);

} // namespace cbc

#endif
