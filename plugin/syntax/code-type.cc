/* __code is a typedef of void.  So it mixes with void everywhere, and yet a
   declaration shows which of the two it was written with.  */

#include "gcc/gcc.h"

#include "gcc/flags.h"
#include "segment.h"
#include "syntax/build.h"
#include "syntax/code-type.h"
#include "syntax/result.h"

namespace cbc
{
namespace
{

const char keyword[] = "__code";
const char misuse[]
    = "%<__code%> is valid only as the return type of a function";

/* The count of errors when __code began the current declaration, or -1.  */
int errors_at_specifier = -1;

/* Whether TYPE derives from __code other than as a function's result.  */
bool
misuses_code_p (tree type)
{
  bool result = false;
  for (; derived_type_p (type); type = TREE_TYPE (type))
    result = TREE_CODE (type) == FUNCTION_TYPE;
  return !result && code_type_p (type);
}

} // namespace

bool
code_type_p (const_tree type)
{
  return VOID_TYPE_P (type) && builtin_typedef_p (type, keyword);
}

bool
declare_code_type (tree name)
{
  if (!id_equal (name, keyword))
    return false;
  c_bind (BUILTINS_LOCATION, build_typedef (name, void_type_node), true);
  return true;
}

void
report_misused_code (location_t loc)
{
  error_at (loc, misuse);
}

void
apply_code_type (tree node)
{
  if (TYPE_P (node))
    {
      /* GCC also shows the specifiers of each declaration on their own.  */
      errors_at_specifier = code_type_p (node) ? errorcount : -1;
      if (!code_type_p (node) && misuses_code_p (node))
        report_misused_code (input_location);
      return;
    }

  tree type = TREE_TYPE (node);
  location_t loc = DECL_SOURCE_LOCATION (node);
  int earlier_errors = std::exchange (errors_at_specifier, -1);
  if (TREE_CODE (node) == FUNCTION_DECL
      && (code_type_p (TREE_TYPE (type)) || result_segment_type_p (type)))
    add_role (node, role::segment);
  else if (misuses_code_p (type)
           && !(TREE_CODE (node) == TYPE_DECL && code_type_p (type)))
    {
      report_misused_code (loc);
      /* This spares a second error for an object of incomplete type.  */
      if (VAR_P (node) && !POINTER_TYPE_P (type))
        TREE_TYPE (node) = error_mark_node;
    }
  /* GCC has refused a void variable or member, and made it an int.  */
  else if (earlier_errors >= 0 && errorcount > earlier_errors
           && type == integer_type_node)
    inform (loc, misuse);
}

void
start_definition (tree fndecl)
{
  /* Lowering has an error for this, in the terms of CbC.  */
  if (fndecl && TREE_CODE (fndecl) == FUNCTION_DECL
      && code_type_p (TREE_TYPE (TREE_TYPE (fndecl))))
    override_flag (returned_value_warning (), 0);
}

void
finish_definition ()
{
  restore_flags ();
}

tree
code_type ()
{
  tree decl = lookup_name (get_identifier (keyword));
  return TREE_CODE (decl) == TYPE_DECL ? TREE_TYPE (decl) : void_type_node;
}

} // namespace cbc
