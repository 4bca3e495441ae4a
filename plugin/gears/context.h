/* struct Context, and the pointer to it that is passed along.  */

#ifndef CBC_GEARS_CONTEXT_H
#define CBC_GEARS_CONTEXT_H

#include "syntax/tokens.h"

namespace cbc
{

/* The program's struct Context, or null if it has not declared one.  */
tree context_type ();

/* Whether TYPE is struct Context, and whether it is a pointer to that.  */
bool context_type_p (const_tree type);
bool context_pointer_p (const_tree type);

/* Whether TYPE is that of a function whose first parameter is a context.  */
bool takes_context_p (const_tree type);

/* Whether a call of FNDECL with COUNT arguments leaves out the context.
   FIRST_IS_CONTEXT tells whether the first argument is one.  */
bool context_omitted_p (const_tree fndecl, int count, bool first_is_context);

/* The variable that holds the context where the parser is, or null.  */
tree context_in_scope ();

/* An expression at LOC for that variable, or else a zero.  */
cpp_token context_token (location_t loc);

/* Report that the function NAME is used at LOC, where there is no context.  */
void report_no_context (location_t loc, tree name);

} // namespace cbc

#endif
