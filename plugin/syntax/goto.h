/* Parsing goto with arguments.  */

#ifndef CBC_SYNTAX_GOTO_H
#define CBC_SYNTAX_GOTO_H

#include "syntax/tokens.h"

namespace cbc
{

/* Parse each goto with the tokens from EXTRA after its arguments.  */
void start_parsing_gotos (token_list (*extra) (location_t));

/* The parser found no declaration of NAME.  Return whether NAME is a goto.  */
bool notice_goto (tree name);

/* Whether NODE is a parsed goto: a CALL_EXPR whose first argument is the
   target, followed by the target's arguments, not yet converted.  */
bool parsed_goto_p (tree node);

} // namespace cbc

#endif
