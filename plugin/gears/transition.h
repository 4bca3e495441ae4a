/* Gotos in the short form.  */

#ifndef CBC_GEARS_TRANSITION_H
#define CBC_GEARS_TRANSITION_H

#include "gears/program.h"
#include "syntax/tokens.h"

namespace cbc
{

/* The tokens that add the context in scope to the goto at LOC.  */
token_list capture_context (location_t loc);

/* Write out each goto of UNIT that was parsed with those.  */
void route_gotos (const program &unit);

} // namespace cbc

#endif
