/* Making a goto the last thing that its segment does.  */

#ifndef CBC_TAIL_H
#define CBC_TAIL_H

namespace cbc
{

/* Move what follows JUMP ahead of it, and give it a return of its own.  Only
   the clobbers of variables that it passes by value stay between the two.  The
   caller must call finish_editing.  Return whether JUMP did lead to a
   return.  */
bool isolate_jump (gcall *jump);

/* Those clobbers, once JUMP has been isolated.  */
std::vector<gimple *> clobbers_after (gcall *jump);

/* The pass that does so for each goto before inlining.  */
unsigned isolate_jumps (function *fun);

} // namespace cbc

#endif
