/* The context that a call leaves out.  */

#ifndef CBC_GEARS_HELPER_H
#define CBC_GEARS_HELPER_H

namespace cbc
{

/* If FNDECL takes a context, supply that from now on in the calls of FNDECL
   and of any stub that it has.  */
void watch_calls_of (tree fndecl);

} // namespace cbc

#endif
