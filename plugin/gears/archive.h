/* Having the linker find a hand-written stub in a static archive.  */

#ifndef CBC_GEARS_ARCHIVE_H
#define CBC_GEARS_ARCHIVE_H

#include "gears/program.h"

namespace cbc
{

/* The external STUB is being generated.  Have the linker look for a written
   one all the same.  */
void seek_written_stub (tree stub);

/* Let it find the stubs that UNIT has for the segments of other units.  */
void announce_written_stubs (const program &unit);

} // namespace cbc

#endif
