/* Forcing each goto to be a jump.  */

#ifndef CBC_JUMP_FORCE_H
#define CBC_JUMP_FORCE_H

namespace cbc
{

/* The last pass over GIMPLE, and the part of its work that needs RTL.  */
unsigned force_jumps (function *fun);
unsigned finish_jumps (function *fun);

} // namespace cbc

#endif
