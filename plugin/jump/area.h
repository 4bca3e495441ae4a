/* The argument area: stack room for a goto that needs more than its segment
   was passed, or needs registers that its segment must preserve.  */

#ifndef CBC_JUMP_AREA_H
#define CBC_JUMP_AREA_H

namespace cbc
{

/* What a jump needs of the function that its chain returns to.  */
struct area_need
{
  HOST_WIDE_INT size; /* From the start of the incoming arguments.  */
  unsigned alignment; /* Of those, in bits.  */
  bool registers;     /* It must not rely on any being preserved.  */
};

/* Let JUMP, which passes PASSED bytes on the stack, have what it NEEDs.  Where
   the chain has no such area yet, a call that reserves one runs instead.  */
void require_area (gcall *jump, HOST_WIDE_INT passed, const area_need &need);

/* Likewise for every jump of the current function, which calls itself if need
   be.  It is PASSED that many bytes.  */
void require_area_on_entry (HOST_WIDE_INT passed, const area_need &need);

/* Finish that after expansion: note which instructions those calls are.  */
void tag_area_calls ();

/* The pass that puts the signature after each, once nothing moves any more. */
unsigned sign_area_calls (function *fun);

} // namespace cbc

#endif
