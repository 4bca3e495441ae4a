/* The state machine as it was written.  */

#ifndef CBC_INSPECT_WRITTEN_H
#define CBC_INSPECT_WRITTEN_H

#include "inspect/diagram.h"

namespace cbc
{

/* Call when the unit has been parsed.  */
diagram draw_as_written ();

} // namespace cbc

#endif
