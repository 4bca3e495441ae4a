/* What people call the functions that GCC compiles.  */

#include "gcc/gcc.h"

#include "inspect/names.h"
#include "segment.h"
#include "syntax/build.h"

namespace cbc
{

const char *
written_name (const_tree fndecl)
{
  return IDENTIFIER_POINTER (DECL_NAME (DECL_ORIGIN (fndecl)));
}

bool
drawn_as_segment_p (const_tree fndecl)
{
  return segment_p (fndecl)
         || builtin_typedef_p (TREE_TYPE (TREE_TYPE (fndecl)), "__code");
}

const char *
returns_to (const_tree fndecl)
{
  tree owner = lookup_attribute ("cbc returns to", DECL_ATTRIBUTES (fndecl));
  return owner ? IDENTIFIER_POINTER (TREE_VALUE (TREE_VALUE (owner)))
               : nullptr;
}

bool
stand_in_p (const_tree fndecl)
{
  return fndecl && DECL_ARTIFICIAL (fndecl)
         && !strcmp (written_name (fndecl), "__discard_result");
}

std::string
pointer_name (tree expr)
{
  if (DECL_P (expr) && DECL_NAME (expr))
    return IDENTIFIER_POINTER (DECL_NAME (expr));
  if (TREE_CODE (expr) == COND_EXPR)
    return "?:";
  if (TREE_CODE (expr) == CALL_EXPR && CALL_EXPR_FN (expr))
    return pointer_name (CALL_EXPR_FN (expr)) + "()";
  if (TREE_CODE (expr) == COMPONENT_REF || TREE_CODE (expr) == COMPOUND_EXPR)
    return pointer_name (TREE_OPERAND (expr, 1));
  if (EXPR_P (expr) && TREE_OPERAND_LENGTH (expr) && TREE_OPERAND (expr, 0))
    return pointer_name (TREE_OPERAND (expr, 0));
  return "pointer";
}

} // namespace cbc
