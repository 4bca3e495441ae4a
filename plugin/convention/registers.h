/* Passing arguments in the registers of a convention.  */

#ifndef CBC_CONVENTION_REGISTERS_H
#define CBC_CONVENTION_REGISTERS_H

namespace cbc
{

/* Have GCC do so from now on.  */
void follow_conventions ();

/* Have the arguments that STATE is about to count be those of FNTYPE.  */
void start_arguments (CUMULATIVE_ARGS *state, const_tree fntype);

/* Call when the current function has been expanded.  */
void forget_arguments ();

} // namespace cbc

#endif
