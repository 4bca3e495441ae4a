/* The argument area: stack room for a goto that needs more than its segment
   was passed.  */

#ifndef CBC_JUMP_AREA_H
#define CBC_JUMP_AREA_H

namespace cbc
{

/* Let JUMP use SIZE bytes from the start of the incoming arguments, aligned to
   ALIGNMENT bits.  Where the chain has no such area yet, a call that reserves
   one runs instead.  */
void require_area (gcall *jump, HOST_WIDE_INT size, unsigned alignment);

/* Finish that after expansion: note which instructions those calls are.  */
void tag_area_calls ();

/* The pass that puts the signature after each, once nothing moves any more. */
unsigned sign_area_calls (function *fun);

} // namespace cbc

#endif
