/* Giving each handler its own copy of a shared ending.  */

#ifndef CBC_OPTIMIZE_TAILS_H
#define CBC_OPTIMIZE_TAILS_H

#include "optimize/unit.h"

namespace cbc
{

void inline_tails (unit &owner);

} // namespace cbc

#endif
