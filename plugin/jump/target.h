/* Making GCC willing to jump to a goto's target.  */

#ifndef CBC_JUMP_TARGET_H
#define CBC_JUMP_TARGET_H

namespace cbc
{

/* Whether CALL is to something that has no code to jump to.  */
bool intrinsic_call_p (gcall *call);

/* Hide from GCC whatever about the target of JUMP would stop a tail call.  */
void disguise_target (gcall *jump);

} // namespace cbc

#endif
