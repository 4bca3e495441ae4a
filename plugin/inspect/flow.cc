/* The pools of chains/, filled from the parser's trees: GIMPLE lacks the
   unused code that a picture shows.  One unit cannot be sure of much, so the
   rules here trust the program's types and names instead of exposing what
   escapes.

   An array and the pointers into it count as one place.  So do all members of
   the same name and offset, since programs cast one kind of frame to another.
   What passes through another type, such as void *, is told apart only by its
   signature.  */

#include "gcc/gcc.h"

#include "inspect/constant.h"
#include "inspect/flow.h"
#include "inspect/names.h"
#include "syntax/build.h"

namespace cbc
{
namespace
{

tree
innermost_type (tree type)
{
  while (POINTER_TYPE_P (type) || TREE_CODE (type) == ARRAY_TYPE)
    type = TREE_TYPE (type);
  return TYPE_MAIN_VARIANT (type);
}

bool
leads_to_code_p (tree type)
{
  return type && TYPE_P (type)
         && TREE_CODE (innermost_type (type)) == FUNCTION_TYPE;
}

std::string
type_name (tree type)
{
  tree inner = innermost_type (type);
  tree name = leads_to_code_p (inner) ? NULL_TREE : TYPE_IDENTIFIER (inner);
  return std::string (name ? IDENTIFIER_POINTER (name)
                           : get_tree_code_name (TREE_CODE (inner)))
         + (POINTER_TYPE_P (type) ? "*" : "");
}

std::string
name_of (const_tree decl)
{
  return DECL_NAME (decl) ? IDENTIFIER_POINTER (DECL_NAME (decl)) : "";
}

} // namespace

std::string
signature_name (tree type)
{
  std::string name;
  for (tree p = TYPE_ARG_TYPES (innermost_type (type)); p; p = TREE_CHAIN (p))
    name += (name.empty () ? "" : ",") + type_name (TREE_VALUE (p));
  return "(" + name + ")";
}

tree
function_at (tree expr)
{
  if (TREE_CODE (expr) == ADDR_EXPR)
    expr = TREE_OPERAND (expr, 0);
  return TREE_CODE (expr) == FUNCTION_DECL ? expr : NULL_TREE;
}

std::vector<tree>
parsed_functions ()
{
  std::map<int, tree> numbered;
  cgraph_node *node;
  FOR_EACH_FUNCTION (node)
    if (DECL_SAVED_TREE (node->decl))
      numbered[DECL_STRUCT_FUNCTION (node->decl)->funcdef_no] = node->decl;
  std::vector<tree> functions;
  for (auto [number, fndecl] : numbered)
    functions.push_back (fndecl);
  return functions;
}

/* EXPR without the casts between pointers to code, the constants and the
   temporaries that hide what it is.  */
tree
written_flow::resolve (tree expr) const
{
  if ((CONVERT_EXPR_P (expr) || TREE_CODE (expr) == NON_LVALUE_EXPR
       || TREE_CODE (expr) == SAVE_EXPR)
      && leads_to_code_p (TREE_TYPE (TREE_OPERAND (expr, 0))))
    return resolve (TREE_OPERAND (expr, 0));
  if (tree known = constant_value (expr); known != expr)
    return resolve (known);
  if (!VAR_P (expr))
    return expr;
  if (DECL_HAS_VALUE_EXPR_P (expr))
    return resolve (DECL_VALUE_EXPR (expr));
  auto found = m_temporaries.find (expr);
  return found == m_temporaries.end () ? expr : resolve (found->second);
}

tree
written_flow::target_of (tree call) const
{
  tree target = resolve (CALL_EXPR_FN (call));
  return stand_in_p (function_at (target)) ? resolve (CALL_EXPR_ARG (call, 0))
                                           : target;
}

/* The pool that NAME stands for in every unit.  */
pool_set::handle
written_flow::named (const std::string &name)
{
  auto found = m_named.find (name);
  return found != m_named.end () ? found->second
                                 : m_named[name] = m_pools.add ();
}

/* What the functions in CODE return, for POSITION 0, or else receive as that
   argument.  */
pool_set::handle
written_flow::operand (handle code, unsigned position)
{
  return code == pool_set::none
             ? code
             : m_pools.cell (m_pools.frame (code), position);
}

std::map<pool_set::handle, std::set<std::string>>
written_flow::names () const
{
  /* Two levels reach the continuation that a function's argument is given.  */
  std::map<handle, std::set<std::string>> result;
  for (const auto &[name, pool] : m_named)
    {
      result[m_pools.find (pool)].insert (name);
      for (auto [i, outer] : m_pools.operands (pool))
        {
          std::string outer_name = name + "/" + std::to_string (i);
          result[m_pools.find (outer)].insert (outer_name);
          for (auto [j, inner] : m_pools.operands (outer))
            result[m_pools.find (inner)].insert (outer_name + "/"
                                                 + std::to_string (j));
        }
    }
  return result;
}

pool_set::handle
written_flow::untyped (tree type)
{
  return named ("cast" + signature_name (type));
}

/* For a function, this pool only holds its parameters and result.  */
pool_set::handle
written_flow::variable (tree decl)
{
  if (auto found = m_known.find (decl); found != m_known.end ())
    return found->second;
  if (TREE_CODE (decl) == RESULT_DECL)
    return operand (variable (DECL_CONTEXT (decl)), 0);
  return m_known[decl]
         = TREE_PUBLIC (decl) ? named (name_of (decl)) : m_pools.add ();
}

pool_set::handle
written_flow::member (tree field)
{
  if (TREE_CODE (DECL_CONTEXT (field)) == UNION_TYPE)
    return named ("union." + type_name (DECL_CONTEXT (field)));
  tree offset = byte_position (field);
  return named ("." + name_of (field) + "."
                + std::to_string (
                    tree_fits_shwi_p (offset) ? tree_to_shwi (offset) : 0));
}

/* Each use of an address has a pool of its own, so that two pointers are not
   merged for holding the same function.  */
pool_set::handle
written_flow::address (tree fndecl)
{
  m_addressed.push_back (fndecl);
  return m_pools.add_function (fndecl, m_pools.frame (variable (fndecl)));
}

pool_set::handle
written_flow::callee (tree call)
{
  if (auto found = m_known.find (call); found != m_known.end ())
    return found->second;
  if (!CALL_EXPR_FN (call))
    return untyped (TREE_TYPE (call));
  tree target = target_of (call);
  handle pool = function_at (target) ? variable (function_at (target))
                                     : value (target);
  return m_known[call] = pool;
}

pool_set::handle
written_flow::elements (tree constructor)
{
  handle pool = pool_set::none;
  unsigned i;
  tree element;
  FOR_EACH_CONSTRUCTOR_VALUE (CONSTRUCTOR_ELTS (constructor), i, element)
    pool = m_pools.merge (pool, value (element));
  return pool;
}

pool_set::handle
written_flow::value (tree expr)
{
  if (!expr || !leads_to_code_p (TREE_TYPE (expr)))
    return pool_set::none;
  expr = resolve (expr);
  switch (TREE_CODE (expr))
    {
    case INTEGER_CST:
      return pool_set::none;
    case FUNCTION_DECL:
      return address (expr);
    case VAR_DECL:
    case PARM_DECL:
    case RESULT_DECL:
      return variable (expr);
    case COMPOUND_LITERAL_EXPR:
      return variable (COMPOUND_LITERAL_EXPR_DECL (expr));
    case COMPONENT_REF:
      return member (TREE_OPERAND (expr, 1));
    case CONSTRUCTOR:
      return elements (expr);
    case CALL_EXPR:
      return CALL_EXPR_FN (expr) ? operand (callee (expr), 0)
                                 : untyped (TREE_TYPE (expr));
    case COND_EXPR:
      {
        handle first = value (TREE_OPERAND (expr, 1));
        return m_pools.merge (first, value (TREE_OPERAND (expr, 2)));
      }
    case COMPOUND_EXPR:
      return value (TREE_OPERAND (expr, 1));
    default:
      /* Addresses, elements, pointer arithmetic and assignments.  */
      if (EXPR_P (expr) && TREE_OPERAND_LENGTH (expr) && TREE_OPERAND (expr, 0)
          && leads_to_code_p (TREE_TYPE (TREE_OPERAND (expr, 0))))
        return value (TREE_OPERAND (expr, 0));
      return untyped (TREE_TYPE (expr));
    }
}

void
written_flow::scan_call (tree call)
{
  if (!CALL_EXPR_FN (call) || stand_in_p (get_callee_fndecl (call)))
    return;
  tree type = innermost_type (TREE_TYPE (CALL_EXPR_FN (call)));
  int named = stdarg_p (type) ? list_length (TYPE_ARG_TYPES (type)) : INT_MAX;
  for (int i = 0; i < call_expr_nargs (call); i++)
    if (handle passed = value (CALL_EXPR_ARG (call, i));
        passed != pool_set::none)
      m_pools.merge (
          passed, i < named ? operand (callee (call), i + 1)
                            : untyped (TREE_TYPE (CALL_EXPR_ARG (call, i))));
  callee (call);
}

void
written_flow::scan_variable (tree decl)
{
  if (!VAR_P (decl))
    return;
  if (handle initial = value (DECL_INITIAL (decl)); initial != pool_set::none)
    m_pools.merge (variable (decl), initial);
}

void
written_flow::scan_members (tree constructor)
{
  unsigned i;
  tree index, element;
  FOR_EACH_CONSTRUCTOR_ELT (CONSTRUCTOR_ELTS (constructor), i, index, element)
    if (index && TREE_CODE (index) == FIELD_DECL)
      if (handle initial = value (element); initial != pool_set::none)
        m_pools.merge (member (index), initial);
}

void
written_flow::scan (tree node)
{
  if (TREE_CODE (node) == CALL_EXPR)
    scan_call (node);
  else if (TREE_CODE (node) == DECL_EXPR)
    scan_variable (DECL_EXPR_DECL (node));
  else if (TREE_CODE (node) == CONSTRUCTOR)
    scan_members (node);
  else if (TREE_CODE (node) == MODIFY_EXPR)
    {
      tree to = TREE_OPERAND (node, 0), from = TREE_OPERAND (node, 1);
      if (VAR_P (to) && DECL_ARTIFICIAL (to) && !DECL_NAME (to)
          && leads_to_code_p (TREE_TYPE (to)) && !m_known.count (to))
        m_temporaries.emplace (to, from);
      else if (handle stored = value (from); stored != pool_set::none)
        m_pools.merge (value (to), stored);
    }
  else if (CONVERT_EXPR_P (node) && !leads_to_code_p (TREE_TYPE (node))
           && !VOID_TYPE_P (TREE_TYPE (node)))
    if (handle cast = value (TREE_OPERAND (node, 0)); cast != pool_set::none)
      m_pools.merge (untyped (TREE_TYPE (TREE_OPERAND (node, 0))), cast);
}

written_flow::written_flow ()
{
  auto visit = [this] (tree *node) { scan (*node); };
  std::vector<tree> functions = parsed_functions ();
  for (tree fndecl : functions)
    {
      unsigned position = 1;
      for (tree p = DECL_ARGUMENTS (fndecl); p; p = DECL_CHAIN (p), position++)
        if (leads_to_code_p (TREE_TYPE (p)))
          {
            handle pool = operand (variable (fndecl), position);
            m_known[p] = pool;
          }
    }
  for (tree fndecl : functions)
    for_each_node (&DECL_SAVED_TREE (fndecl), visit);

  varpool_node *global;
  FOR_EACH_VARIABLE (global)
    {
      scan_variable (global->decl);
      for_each_node (&DECL_INITIAL (global->decl), visit);
    }
}

} // namespace cbc
