/* Small tools for writing GENERIC.  */

#ifndef CBC_SYNTAX_BUILD_H
#define CBC_SYNTAX_BUILD_H

#include "gcc/emit.h"

namespace cbc
{

/* A new TYPE_DECL that calls TYPE by NAME.  Its type is the named variant. */
tree build_typedef (tree name, tree type);

/* Whether TYPE is such a variant called NAME, maybe through more typedefs. */
bool builtin_typedef_p (const_tree type, const char *name);

/* Whether a declarator makes TYPE out of another.  */
inline bool
derived_type_p (const_tree type)
{
  return POINTER_TYPE_P (type) || TREE_CODE (type) == ARRAY_TYPE
         || TREE_CODE (type) == FUNCTION_TYPE;
}

inline tree
current_result_type ()
{
  return TYPE_MAIN_VARIANT (TREE_TYPE (TREE_TYPE (current_function_decl)));
}

/* A variable of TYPE in the current function, hidden from the user.  */
tree build_temporary (tree type, location_t loc);

/* STATEMENTS in order, without the null ones.  */
tree sequence (const std::vector<tree> &statements);

tree assignment (tree to, tree from, location_t loc);

/* Run the one of CASES whose index the int CHOICE is.  None falls through.  */
tree switch_statement (tree choice, const std::vector<tree> &cases);

/* Return VALUE, which may be null, from the current function.  */
tree return_statement (tree value, location_t loc);

/* A new static function NAME from PARAMETERS to void, placed at LOC.  Its
   symbol is made unique.  */
tree declare_function (const char *name, const std::vector<tree> &parameters,
                       location_t loc);

/* Give FNDECL, from declare_function, the body that BUILD makes of its
   parameters.  FNDECL is the current function meanwhile.  */
void define_function (tree fndecl,
                      const std::function<tree (std::vector<tree>)> &build);

/* Keep GCC from inlining FNDECL or drawing conclusions from its body.  */
void make_opaque (tree fndecl);

/* A call of the function or pointer TARGET with ARGUMENTS as they are.  */
tree unchecked_call (tree target, std::vector<tree> arguments, location_t loc);

} // namespace cbc

#endif
