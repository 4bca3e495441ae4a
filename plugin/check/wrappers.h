/* The error for a segment that a pass of GCC's has wrapped.  */

#ifndef CBC_CHECK_WRAPPERS_H
#define CBC_CHECK_WRAPPERS_H

namespace cbc
{

/* The pass that notes, at the end of the early ones, whether FUN has gotos. */
unsigned note_jumps (function *fun);

/* The pass that looks for them again, when the unit is ready for the
   inliner.  */
unsigned check_wrappers (function *);

} // namespace cbc

#endif
