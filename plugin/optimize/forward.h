/* Forwarding continuations to the gotos that use them.  */

#ifndef CBC_OPTIMIZE_FORWARD_H
#define CBC_OPTIMIZE_FORWARD_H

#include "optimize/unit.h"

namespace cbc
{

void forward_continuations (unit &owner);

} // namespace cbc

#endif
