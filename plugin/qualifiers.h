/* Ending what a segment's parameters promise when its goto does.  */

#ifndef CBC_QUALIFIERS_H
#define CBC_QUALIFIERS_H

namespace cbc
{

/* The pass, which runs before any inlining.  */
unsigned confine_qualifiers (function *fun);

/* What `restrict' said about one entry to a segment is not true across two.
   Call this before gotos of the current function become a loop.  */
void forget_restrict ();

} // namespace cbc

#endif
