/* Keeping the cost of a segment's rare calls off its hot path.  */

#ifndef CBC_OPTIMIZE_SLOW_PATHS_H
#define CBC_OPTIMIZE_SLOW_PATHS_H

namespace cbc
{

/* The pass, which runs when nothing would undo it any more.  */
unsigned confine_slow_paths (function *fun);

} // namespace cbc

#endif
