/* The context parameter that a segment in the short form leaves out.  */

#ifndef CBC_GEARS_PARAMETER_H
#define CBC_GEARS_PARAMETER_H

namespace cbc
{

void start_adding_parameters ();

/* Do what the new declaration or type NODE needs for segments to get it.  */
void add_context_parameter (tree node);

/* Whether the defined function FNDECL was written without its context.  */
bool short_form_p (const_tree fndecl);

} // namespace cbc

#endif
