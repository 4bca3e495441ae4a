/* Giving each path its own copy of an indirect goto.  */

#ifndef CBC_OPTIMIZE_SPLIT_H
#define CBC_OPTIMIZE_SPLIT_H

namespace cbc
{

/* Do so for the isolated gotos of the current function, adding at most
   ALLOWANCE instructions.  Return how many were added.  The caller must repair
   the function.  */
int split_indirect_jumps (int allowance);

} // namespace cbc

#endif
