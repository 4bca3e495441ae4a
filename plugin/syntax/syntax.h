/* The front end's part: from CbC source to GENERIC with flagged calls.  */

#ifndef CBC_SYNTAX_SYNTAX_H
#define CBC_SYNTAX_SYNTAX_H

namespace cbc
{

/* Extend the C front end, for the plugin called PLUGIN.  Call PARSED once
   the unit has been parsed and lowered.  */
void register_syntax (const char *plugin, void (*parsed) ());

} // namespace cbc

#endif
