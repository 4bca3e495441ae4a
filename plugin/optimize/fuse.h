/* Fusing segments into one function.  */

#ifndef CBC_OPTIMIZE_FUSE_H
#define CBC_OPTIMIZE_FUSE_H

#include "optimize/graph.h"

namespace cbc
{

/* Copy MEMBERS into HOST, which is one of them, and turn the gotos between
   them into branches.  */
void fuse (unit &owner, cgraph_node *host, const node_list &members,
           const guess_table &guesses);

} // namespace cbc

#endif
