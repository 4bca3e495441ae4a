/* Refusing an LTO link that lacks the plugin.  */

#ifndef CBC_SYNTAX_LINK_GUARD_H
#define CBC_SYNTAX_LINK_GUARD_H

namespace cbc
{

/* Add to the unit a function that fails to compile, with an error at LOC.  */
void emit_link_guard (location_t loc);

/* The pass that removes those functions.  */
unsigned remove_link_guards (function *);

} // namespace cbc

#endif
