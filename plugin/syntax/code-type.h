/* The type specifier __code.  */

#ifndef CBC_SYNTAX_CODE_TYPE_H
#define CBC_SYNTAX_CODE_TYPE_H

namespace cbc
{

/* Whether TYPE was written as __code, maybe through typedefs.  */
bool code_type_p (const_tree type);

/* Declare NAME if it is __code, and return whether it is.  */
bool declare_code_type (tree name);

/* Say that __code at LOC makes no function type.  */
void report_misused_code (location_t loc);

/* Check the uses of __code in the new declaration or type name NODE, and make
   it a segment if it declares one.  */
void apply_code_type (tree node);

/* Call around the body of FNDECL.  */
void start_definition (tree fndecl);
void finish_definition ();

/* The type __code, for a function that is being parsed.  */
tree code_type ();

} // namespace cbc

#endif
