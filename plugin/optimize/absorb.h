/* Moving a fused cycle into the C function that starts it.  */

#ifndef CBC_OPTIMIZE_ABSORB_H
#define CBC_OPTIMIZE_ABSORB_H

#include "optimize/unit.h"

namespace cbc
{

void absorb_cycles (unit &owner);

} // namespace cbc

#endif
