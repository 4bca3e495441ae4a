/* struct Context, and the pointer to it that is passed along.  */

#include "gcc/gcc.h"

#include "gears/context.h"

namespace cbc
{
namespace
{

const char tag[] = "Context";

/* The variable called NAME if it holds a context, or null.  */
tree
context_called (tree name)
{
  tree decl = name ? lookup_name (name) : NULL_TREE;
  return decl && (VAR_P (decl) || TREE_CODE (decl) == PARM_DECL)
                 && context_pointer_p (TREE_TYPE (decl))
             ? decl
             : NULL_TREE;
}

} // namespace

tree
context_type ()
{
  tree type = identifier_global_tag (get_identifier (tag));
  return type && context_type_p (type) ? type : NULL_TREE;
}

bool
context_type_p (const_tree type)
{
  return TREE_CODE (type) == RECORD_TYPE
         && TYPE_NAME (TYPE_MAIN_VARIANT (type)) == get_identifier (tag);
}

bool
context_pointer_p (const_tree type)
{
  return POINTER_TYPE_P (type) && context_type_p (TREE_TYPE (type));
}

bool
takes_context_p (const_tree type)
{
  return TREE_CODE (type) == FUNCTION_TYPE && TYPE_ARG_TYPES (type)
         && context_pointer_p (TREE_VALUE (TYPE_ARG_TYPES (type)));
}

bool
context_omitted_p (const_tree fndecl, int count, bool first_is_context)
{
  tree type = TREE_TYPE (fndecl);
  if (!takes_context_p (type) || count != type_num_arguments (type) - 1)
    return false;
  if (!first_is_context)
    return true;
  /* Unless a context fits there too, it is a later one that is missing.  */
  tree second = TREE_VALUE (TREE_CHAIN (TYPE_ARG_TYPES (type)));
  return context_pointer_p (second)
         || (POINTER_TYPE_P (second) && VOID_TYPE_P (TREE_TYPE (second)));
}

tree
context_in_scope ()
{
  tree named = context_called (get_identifier ("context"));
  if (!current_function_decl || (named && !DECL_FILE_SCOPE_P (named)))
    return named;
  tree first = DECL_ARGUMENTS (current_function_decl);
  if (!first || !context_pointer_p (TREE_TYPE (first)))
    return named;
  return context_called (DECL_NAME (first)) == first ? first : NULL_TREE;
}

cpp_token
context_token (location_t loc)
{
  if (tree variable = context_in_scope ())
    return unexpanded (IDENTIFIER_POINTER (DECL_NAME (variable)), loc);
  cpp_token zero = punctuator (CPP_NUMBER, loc);
  zero.val.str = { 1, reinterpret_cast<const unsigned char *> ("0") };
  return zero;
}

void
report_no_context (location_t loc, tree name)
{
  error_at (loc, "no %<struct Context *context%> in scope to pass to %qE",
            name);
}

} // namespace cbc
