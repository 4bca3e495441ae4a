/* Getting the arguments of a jump to their places safely.  */

#ifndef CBC_JUMP_ARGUMENTS_H
#define CBC_JUMP_ARGUMENTS_H

#include "jump/layout.h"

namespace cbc
{

/* Arrange for JUMP, in a function whose parameters have the layout OWN, to
   pass its arguments with no help from that function's frame or caller.  If
   FRAME_GOES_EARLY, its variables are gone before the arguments are passed. */
void place_arguments (gcall *jump, const argument_layout &own,
                      bool frame_goes_early);

} // namespace cbc

#endif
