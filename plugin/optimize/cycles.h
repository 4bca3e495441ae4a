/* Choosing the cycles of segments to fuse.  */

#ifndef CBC_OPTIMIZE_CYCLES_H
#define CBC_OPTIMIZE_CYCLES_H

#include "optimize/unit.h"

namespace cbc
{

void fuse_cycles (unit &owner);

} // namespace cbc

#endif
