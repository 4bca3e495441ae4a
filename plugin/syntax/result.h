/* Parsing __code with a result type.  */

#ifndef CBC_SYNTAX_RESULT_H
#define CBC_SYNTAX_RESULT_H

namespace cbc
{

void start_parsing_results ();

/* Whether FNTYPE was written with __code and a result.  */
bool result_segment_type_p (const_tree fntype);

} // namespace cbc

#endif
