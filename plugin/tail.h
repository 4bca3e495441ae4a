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

/* End the block of JUMP, which has no successor, by returning its result.  */
void return_result_of (gcall *jump);

/* Undo that but for the return, as a true jump has nothing to hand on.  */
void drop_result_of (gcall *jump);

/* The clobbers between the two, once JUMP has been isolated.  */
std::vector<gimple *> clobbers_after (gcall *jump);

/* The pass that does so for each goto before inlining.  */
unsigned isolate_jumps (function *fun);

} // namespace cbc

#endif
