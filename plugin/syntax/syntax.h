/* The front end's part: from CbC source to GENERIC with flagged calls.  */

#ifndef CBC_SYNTAX_SYNTAX_H
#define CBC_SYNTAX_SYNTAX_H

#include "syntax/extension.h"

namespace cbc
{

/* Extend the C front end, for the plugin called PLUGIN, with CbC and with
   EXTENSION.  Call PARSED once the unit has been parsed and lowered.  */
void register_syntax (const char *plugin, const syntax_extension &extension,
                      void (*parsed) ());

} // namespace cbc

#endif
