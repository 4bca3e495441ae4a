/* Forwarding continuations to the gotos that use them.  */

#ifndef CBC_OPTIMIZE_FORWARD_H
#define CBC_OPTIMIZE_FORWARD_H

#include "optimize/unit.h"

namespace cbc
{

/* Whether NODE takes the address of a segment.  */
bool makes_continuation_p (const unit &owner, cgraph_node *node);

/* Forward the continuations that HOST makes, adding about ALLOWANCE
   instructions at most.  If PARTIAL, also where only some paths gain.  */
void forward_continuations (unit &owner, cgraph_node *host, bool partial,
                            int allowance);

} // namespace cbc

#endif
