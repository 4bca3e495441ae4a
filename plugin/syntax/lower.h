/* Lowering parsed CbC to GENERIC.  */

#ifndef CBC_SYNTAX_LOWER_H
#define CBC_SYNTAX_LOWER_H

namespace cbc
{

/* The functions that need lowering, in the order of their definitions.  */
std::vector<tree> functions_with_cbc ();

/* Lower every function of the unit, which has been parsed.  */
void lower_unit ();

} // namespace cbc

#endif
