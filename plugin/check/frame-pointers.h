/* The diagnostics for a goto that passes on a pointer into its own frame.  */

#ifndef CBC_CHECK_FRAME_POINTERS_H
#define CBC_CHECK_FRAME_POINTERS_H

namespace cbc
{

/* Have GCC lower unused segments too, so that they are checked at every
   optimisation level.  Call when the unit has been parsed.  */
void keep_segments_for_checking ();

/* The pass, which runs before any optimisation.  */
unsigned check_frame_pointers (function *fun);

} // namespace cbc

#endif
