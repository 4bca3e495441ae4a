/* Returning through an environment without a longjmp.  */

#ifndef CBC_JUMP_ENVIRONMENT_H
#define CBC_JUMP_ENVIRONMENT_H

namespace cbc
{

/* Have each goto of the current function, which has an environment, record
   where its chain sits on the stack.  */
void record_chains ();

/* Finish that after expansion.  */
void store_chain_addresses ();

/* If JUMP is the one that ends __return, let it try a plain return first.  */
void shortcut_unwinding (gcall *jump);

} // namespace cbc

#endif
