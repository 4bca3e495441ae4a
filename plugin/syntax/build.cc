/* Small tools for writing GENERIC.  */

#include "gcc/gcc.h"

#include "segment.h"
#include "syntax/build.h"

namespace cbc
{

tree
build_typedef (tree name, tree type)
{
  tree named = build_variant_type_copy (type);
  tree decl = build_decl (BUILTINS_LOCATION, TYPE_DECL, name, named);
  TYPE_NAME (named) = decl;
  DECL_ORIGINAL_TYPE (decl) = type;
  TREE_USED (decl) = 1;
  return decl;
}

bool
builtin_typedef_p (const_tree type, const char *name)
{
  for (; typedef_variant_p (type);
       type = DECL_ORIGINAL_TYPE (TYPE_NAME (type)))
    if (DECL_SOURCE_LOCATION (TYPE_NAME (type)) == BUILTINS_LOCATION)
      return id_equal (TYPE_IDENTIFIER (type), name);
  return false;
}

tree
build_temporary (tree type, location_t loc)
{
  tree variable = create_tmp_var_raw (TYPE_MAIN_VARIANT (type));
  DECL_CONTEXT (variable) = current_function_decl;
  DECL_SOURCE_LOCATION (variable) = loc;
  silence (variable);
  return variable;
}

tree
sequence (const std::vector<tree> &statements)
{
  tree list = alloc_stmt_list ();
  for (tree statement : statements)
    append_to_statement_list_force (statement, &list);
  return list;
}

tree
assignment (tree to, tree from, location_t loc)
{
  return build2_loc (loc, MODIFY_EXPR, TREE_TYPE (to), to, from);
}

tree
switch_statement (tree choice, const std::vector<tree> &cases)
{
  std::vector<tree> body;
  for (size_t i = 0; i < cases.size (); i++)
    body.insert (body.end (),
                 { build_case_label (
                       i ? build_int_cst (integer_type_node, i) : NULL_TREE,
                       NULL_TREE, create_artificial_label (UNKNOWN_LOCATION)),
                   cases[i] });
  return build2 (SWITCH_EXPR, integer_type_node, choice, sequence (body));
}

tree
return_statement (tree value, location_t loc)
{
  if (value)
    value = assignment (DECL_RESULT (current_function_decl), value, loc);
  return build1_loc (loc, RETURN_EXPR, void_type_node, value);
}

tree
declare_function (const char *name, const std::vector<tree> &parameters,
                  location_t loc)
{
  std::vector<tree> types = parameters;
  tree fndecl = build_decl (loc, FUNCTION_DECL, get_identifier (name),
                            build_function_type_array (
                                void_type_node, types.size (), types.data ()));
  SET_DECL_ASSEMBLER_NAME (fndecl, clone_function_name_numbered (name, "cbc"));
  TREE_STATIC (fndecl) = 1;
  TREE_USED (fndecl) = 1;
  DECL_ARTIFICIAL (fndecl) = 1;
  DECL_NO_INSTRUMENT_FUNCTION_ENTRY_EXIT (fndecl) = 1;
  if (current_function_decl)
    {
      /* Vector arguments are passed as the instruction set allows.  */
      DECL_FUNCTION_SPECIFIC_TARGET (fndecl)
          = DECL_FUNCTION_SPECIFIC_TARGET (current_function_decl);
      DECL_FUNCTION_SPECIFIC_OPTIMIZATION (fndecl)
          = DECL_FUNCTION_SPECIFIC_OPTIMIZATION (current_function_decl);
    }

  tree *chain = &DECL_ARGUMENTS (fndecl);
  for (tree type : parameters)
    {
      *chain = build_decl (loc, PARM_DECL, NULL_TREE, type);
      DECL_ARG_TYPE (*chain) = type;
      DECL_CONTEXT (*chain) = fndecl;
      DECL_ARTIFICIAL (*chain) = 1;
      TREE_USED (*chain) = 1;
      chain = &DECL_CHAIN (*chain);
    }
  return fndecl;
}

void
define_function (tree fndecl,
                 const std::function<tree (std::vector<tree>)> &build)
{
  location_t loc = DECL_SOURCE_LOCATION (fndecl);
  DECL_RESULT (fndecl)
      = build_decl (loc, RESULT_DECL, NULL_TREE, void_type_node);
  DECL_CONTEXT (DECL_RESULT (fndecl)) = fndecl;
  tree block = DECL_INITIAL (fndecl) = make_node (BLOCK);
  BLOCK_SUPERCONTEXT (block) = fndecl;
  TREE_USED (block) = 1;

  std::vector<tree> parameters;
  for (tree p = DECL_ARGUMENTS (fndecl); p; p = DECL_CHAIN (p))
    parameters.push_back (p);

  push_struct_function (fndecl);
  cfun->function_start_locus = cfun->function_end_locus = loc;
  DECL_SAVED_TREE (fndecl) = build3_loc (loc, BIND_EXPR, void_type_node,
                                         NULL_TREE, build (parameters), block);
  pop_cfun ();
  cgraph_node::finalize_function (fndecl, /*no_collect=*/true);
}

void
make_opaque (tree fndecl)
{
  DECL_UNINLINABLE (fndecl) = 1;
  for (const char *name : { "noipa", "noinline", "noclone", "no_icf" })
    add_attribute (fndecl, name);
}

tree
unchecked_call (tree target, std::vector<tree> arguments, location_t loc)
{
  if (TREE_CODE (target) == FUNCTION_DECL)
    target = build_fold_addr_expr (target);
  tree call
      = build_call_array_loc (loc, TREE_TYPE (TREE_TYPE (TREE_TYPE (target))),
                              target, arguments.size (), arguments.data ());
  TREE_SIDE_EFFECTS (call) = 1;
  return call;
}

} // namespace cbc
