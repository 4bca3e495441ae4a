/* What people call the functions that GCC compiles.  */

#ifndef CBC_INSPECT_NAMES_H
#define CBC_INSPECT_NAMES_H

namespace cbc
{

/* The name of FNDECL as written; for a clone, that of its original.  */
const char *written_name (const_tree fndecl);

/* Whether FNDECL is a segment, or a Gears stub that another unit defines.  */
bool drawn_as_segment_p (const_tree fndecl);

/* If FNDECL is the __return of a C function, the name of that, else null.  */
const char *returns_to (const_tree fndecl);

/* Whether FNDECL, which may be null, only stands in for the target of a goto.
   That target is its first argument.  */
bool stand_in_p (const_tree fndecl);

/* The variable, member or function that the pointer EXPR is read from.  */
std::string pointer_name (tree expr);

} // namespace cbc

#endif
