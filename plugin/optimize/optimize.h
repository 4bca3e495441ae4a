/* The optimiser of gotos.  */

#ifndef CBC_OPTIMIZE_OPTIMIZE_H
#define CBC_OPTIMIZE_OPTIMIZE_H

namespace cbc
{

/* Two passes over the unit.  The first fetches the bodies that the second
   works on; it stands apart because doing so closes the stream of
   -fopt-info.  */
unsigned load_bodies (function *);
unsigned optimize_gotos (function *);

} // namespace cbc

#endif
