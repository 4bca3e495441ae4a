/* Having GCC expand calls and jumps as the plugin has planned them.  */

#ifndef CBC_JUMP_HOOKS_H
#define CBC_JUMP_HOOKS_H

namespace cbc
{

/* An argument that takes SIZE bytes on the stack, aligned to ALIGNMENT bits,
   and has no value.  */
tree build_padding (HOST_WIDE_INT size, unsigned alignment);

/* Have JUMP pass on the result of the current function as that is returned: in
   registers, or by handing on the address of its memory.  */
void forward_result (gcall *&jump);

/* Have JUMP, which may use ROOM bytes of the stack for its arguments, be a
   tail call.  If CHECKED, the plugin has seen to all that the machine objects
   to.  */
void insist_on_jump (gcall *jump, HOST_WIDE_INT room, bool checked);

/* Call before a function is expanded, and after.  */
void install_jump_hooks ();
void forget_jumps ();

} // namespace cbc

#endif
