/* The state machine that is left after optimisation.  */

#ifndef CBC_INSPECT_OPTIMIZED_H
#define CBC_INSPECT_OPTIMIZED_H

#include "inspect/diagram.h"

namespace cbc
{

/* Start listening to the optimiser.  */
void observe_optimizer ();

/* The pass that draws FUN, once its GIMPLE is final.  */
unsigned draw_optimized_function (function *fun);

/* Call when every function has been compiled.  */
diagram draw_as_optimized ();

} // namespace cbc

#endif
