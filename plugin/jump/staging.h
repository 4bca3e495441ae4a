/* Values that a jump can take up only after its epilogue.  */

#ifndef CBC_JUMP_STAGING_H
#define CBC_JUMP_STAGING_H

namespace cbc
{

/* The bytes of the area that each of these takes at most.  */
constexpr int staged_registers_size = 256;
constexpr int staged_target_size = 16;

/* Have the arguments of JUMP that go in registers which its segment restores
   wait at OFFSET in the area.  */
void stage_registers (gcall *jump, HOST_WIDE_INT offset);

/* Likewise the address that JUMP goes to.  */
void stage_target (gcall *jump, HOST_WIDE_INT offset);

/* Finish that after expansion, and in a pass when nothing moves any more.  */
void store_staged_values ();
unsigned load_staged_values (function *fun);

} // namespace cbc

#endif
