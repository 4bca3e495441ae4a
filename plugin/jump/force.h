/* Forcing each goto to be a jump.  */

#ifndef CBC_JUMP_FORCE_H
#define CBC_JUMP_FORCE_H

namespace cbc
{

/* The last pass over GIMPLE.  */
unsigned force_jumps (function *fun);

/* The pass right after expansion, which makes sure that each has become one.
 */
unsigned check_jumps (function *fun);

/* The pass after reloading that leaves each the last thing in its block.  */
unsigned trim_after_jumps (function *fun);

/* The part of the work that needs a flexible flow graph of RTL.  */
unsigned finish_jumps (function *fun);

} // namespace cbc

#endif
