/* Restoring callee-saved registers only when __return has had to unwind.  */

#ifndef CBC_JUMP_LANDING_H
#define CBC_JUMP_LANDING_H

namespace cbc
{

/* In the current function, which has an environment, mark where registers may
   be saved and restored.  */
void mark_landings ();

/* Passes just before and after reloading, and one when nothing moves any
   more.  */
unsigned reserve_idle_registers (function *fun);
unsigned release_idle_registers (function *fun);
unsigned save_idle_registers (function *fun);

} // namespace cbc

#endif
