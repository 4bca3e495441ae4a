/* Presenting fused cycles to GCC as the hot loops that they are.  */

#ifndef CBC_OPTIMIZE_LOOPS_H
#define CBC_OPTIMIZE_LOOPS_H

#include "optimize/unit.h"

namespace cbc
{

/* Do so in the current function, whose members start at the blocks ENTRIES. */
void shape_loops (const std::vector<basic_block> &entries);

/* Spend some of the budget on letting GCC copy parts of fused functions.  */
void choose_copying (unit &owner);

/* The pass that picks GCC's options for such a function, among others.  */
unsigned tune_function (function *fun);

} // namespace cbc

#endif
