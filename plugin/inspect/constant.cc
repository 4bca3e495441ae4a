/* Replacing const variables by their values.  */

#include "gcc/gcc.h"

#include "inspect/constant.h"

namespace cbc
{
namespace
{

bool
replaceable_p (tree variable)
{
  tree initial = DECL_INITIAL (variable);
  if (!TREE_READONLY (variable) || TREE_THIS_VOLATILE (variable) || !initial
      || !TREE_CONSTANT (initial) || TREE_CODE (initial) == CONSTRUCTOR)
    return false;
  /* Pointers to pointers may form a cycle.  */
  initial = tree_strip_nop_conversions (initial);
  return TREE_CODE (initial) != ADDR_EXPR
         || !POINTER_TYPE_P (TREE_TYPE (TREE_OPERAND (initial, 0)));
}

/* CONDITION as a constant, or null.  */
tree
evaluate (tree condition)
{
  condition = constant_value (condition);
  tree_code code = TREE_CODE (condition);
  if (CONSTANT_CLASS_P (condition))
    return condition;
  if (UNARY_CLASS_P (condition) || code == TRUTH_NOT_EXPR)
    {
      tree operand = evaluate (TREE_OPERAND (condition, 0));
      return operand ? fold_unary (code, TREE_TYPE (condition), operand)
                     : NULL_TREE;
    }
  if (!BINARY_CLASS_P (condition) && !truth_value_p (code))
    return NULL_TREE;
  tree left = evaluate (TREE_OPERAND (condition, 0));
  tree right = left ? evaluate (TREE_OPERAND (condition, 1)) : NULL_TREE;
  return right ? fold_binary (code, TREE_TYPE (condition), left, right)
               : NULL_TREE;
}

} // namespace

tree
constant_value (tree expr)
{
  if (VAR_P (expr) && replaceable_p (expr))
    return DECL_INITIAL (expr);
  if (TREE_CODE (expr) == COND_EXPR)
    if (tree choice = evaluate (TREE_OPERAND (expr, 0));
        choice && TREE_CODE (choice) == INTEGER_CST)
      return TREE_OPERAND (expr, integer_zerop (choice) ? 2 : 1);
  return expr;
}

} // namespace cbc
