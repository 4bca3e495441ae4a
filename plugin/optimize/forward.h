/* Forwarding continuations to the gotos that use them.  */

#ifndef CBC_OPTIMIZE_FORWARD_H
#define CBC_OPTIMIZE_FORWARD_H

#include "optimize/unit.h"

namespace cbc
{

/* Whether NODE takes the address of a segment.  */
bool makes_continuation_p (const unit &owner, cgraph_node *node);

/* Forward continuations in the SEGMENTS of OWNER, or else in its other
   functions, leaving RESERVE of its budget.  */
void forward_continuations (unit &owner, bool segments, int reserve);

/* Do so in HOST also where only some paths gain, adding about ALLOWANCE
   instructions at most.  */
void unroll_recursion (unit &owner, cgraph_node *host, int allowance);

} // namespace cbc

#endif
