/* The type specifier __rectype.  */

#ifndef CBC_SYNTAX_RECTYPE_H
#define CBC_SYNTAX_RECTYPE_H

namespace cbc
{

void start_parsing_rectype ();

/* Declare NAME if it is __rectype, and return whether it is.  */
bool declare_rectype (tree name);

/* Give __rectype its meaning in the new declaration or type name NODE, whose
   ATTRIBUTES GCC is about to apply.  */
void apply_rectype (tree node, tree *attributes);

/* Likewise in the members of TYPE, which has just been defined.  */
void apply_rectype_to_members (tree type);

} // namespace cbc

#endif
