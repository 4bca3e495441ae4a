/* Targets that are declared after the goto.  */

#ifndef CBC_SYNTAX_FORWARD_H
#define CBC_SYNTAX_FORWARD_H

#include "syntax/tokens.h"

namespace cbc
{

/* Put stand-ins for the undeclared functions that TARGET, the tokens of a
   goto's target, names.  */
void name_forward_targets (token_list &target);

/* Tell the stand-in for DECL, if there is one, about it.  */
void resolve_forward_target (tree decl);

/* What NODE stands in for: a declaration, or the name if none came.  Any other
   NODE stands for itself.  */
tree forward_target (tree node);

/* TARGET, of a goto at LOC, with declarations for its stand-ins; or
   error_mark_node after an error.  */
tree substitute_forward_targets (tree target, location_t loc);

} // namespace cbc

#endif
