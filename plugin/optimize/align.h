/* Placing segments well in the lines of the instruction cache.  */

#ifndef CBC_OPTIMIZE_ALIGN_H
#define CBC_OPTIMIZE_ALIGN_H

#include "optimize/unit.h"

namespace cbc
{

/* Spend some of the budget on padding.  */
void choose_aligned (unit &owner);

/* The pass that aligns the chosen functions, once their length is known.  */
unsigned align_function (function *fun);

} // namespace cbc

#endif
