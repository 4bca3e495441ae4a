/* The call of a goto is built when the whole unit has been parsed, so targets
   declared before and after it are treated alike.  */

#include "gcc/gcc.h"

#include "gcc/emit.h"
#include "machine/machine.h"
#include "segment.h"
#include "syntax/build.h"
#include "syntax/call.h"
#include "syntax/forward.h"

namespace cbc
{
namespace
{

/* ARGUMENT as it was written, before the default promotions.  */
tree
unpromoted (tree argument)
{
  if (TREE_CODE (argument) == NOP_EXPR && !EXPR_HAS_LOCATION (argument)
      && INTEGRAL_TYPE_P (TREE_TYPE (argument))
      && c_type_promotes_to (TREE_TYPE (TREE_OPERAND (argument, 0)))
             == TREE_TYPE (argument))
    return TREE_OPERAND (argument, 0);
  return argument;
}

/* The function that TARGET is the address of, or else TARGET.  */
tree
undecayed (tree target)
{
  tree address = tree_strip_nop_conversions (target);
  tree fndecl = addressed_function (address);
  if (!fndecl || !POINTER_TYPE_P (TREE_TYPE (target)))
    return target;
  /* The address of a function that does not return has a qualified type.  */
  bool cast = TYPE_MAIN_VARIANT (TREE_TYPE (TREE_TYPE (target)))
              != TYPE_MAIN_VARIANT (TREE_TYPE (TREE_TYPE (address)));
  return cast ? target : fndecl;
}

/* Whether the result of CALL needs nothing from the caller: no memory to be
   put in, and no register stack to be popped off.  */
bool
result_ignorable_p (tree call)
{
  tree type = TREE_TYPE (call);
  tree fntype = TREE_TYPE (TREE_TYPE (CALL_EXPR_FN (call)));
  return VOID_TYPE_P (type)
         || (!aggregate_value_p (type, fntype)
             && !this_machine ().pops_result_p (type));
}

/* Report unless a segment can return what CALL does.  */
bool
check_result (tree call, location_t loc)
{
  tree own = current_result_type ();
  if (VOID_TYPE_P (own) || !returns_p (call)
      || comptypes (own, TYPE_MAIN_VARIANT (TREE_TYPE (call))))
    return true;
  auto_diagnostic_group group;
  error_at (loc,
            "target of %<goto%> returns %qT, but code segment %qD "
            "returns %qT",
            VOID_TYPE_P (TREE_TYPE (call)) ? void_type_node : TREE_TYPE (call),
            current_function_decl,
            TREE_TYPE (TREE_TYPE (current_function_decl)));
  if (tree target
      = TREE_CODE (call) == CALL_EXPR ? get_callee_fndecl (call) : NULL_TREE;
      target && !DECL_IS_UNDECLARED_BUILTIN (target))
    inform (DECL_SOURCE_LOCATION (target), "declared here");
  return false;
}

} // namespace

tree
goto_target (tree node)
{
  return forward_target (undecayed (CALL_EXPR_ARG (node, 0)));
}

tree
build_goto_call (tree node)
{
  location_t loc = EXPR_LOCATION (node);
  input_location = loc;
  tree target = substitute_forward_targets (CALL_EXPR_ARG (node, 0), loc);
  if (target == error_mark_node)
    return error_mark_node;

  vec<tree, va_gc> *arguments = make_tree_vector ();
  vec<location_t> locations = vNULL;
  for (int i = 1; i < call_expr_nargs (node); i++)
    {
      vec_safe_push (arguments, unpromoted (CALL_EXPR_ARG (node, i)));
      locations.safe_push (EXPR_LOC_OR_LOC (CALL_EXPR_ARG (node, i), loc));
    }
  tree call = build_function_call_vec (loc, locations, undecayed (target),
                                       arguments, nullptr);
  release_tree_vector (arguments);
  locations.release ();
  call = c_fully_fold (call, false, nullptr);
  if (call != error_mark_node && segment_p (current_function_decl)
      && !check_result (call, loc))
    return error_mark_node;
  return call;
}

bool
returns_p (tree call)
{
  return TREE_CODE (call) != CALL_EXPR
         || !(call_expr_flags (call) & ECF_NORETURN);
}

bool
hands_on_result_p (tree call)
{
  return returns_p (call) && !VOID_TYPE_P (TREE_TYPE (call))
         && !VOID_TYPE_P (current_result_type ());
}

tree
converted_result (tree call, location_t loc)
{
  if (TYPE_MAIN_VARIANT (TREE_TYPE (call)) == current_result_type ())
    return call;
  tree scratch = push_stmt_list ();
  tree statement = c_finish_return (loc, call, NULL_TREE);
  pop_stmt_list (scratch);
  return statement && TREE_CODE (statement) == RETURN_EXPR
             ? TREE_OPERAND (TREE_OPERAND (statement, 0), 1)
             : build_zero_cst (current_result_type ());
}

/* On i386, a function whose address is not taken may return otherwise.  */
tree
pin_convention (tree call)
{
  if (!get_callee_fndecl (call) || result_ignorable_p (call)
      || fndecl_built_in_p (get_callee_fndecl (call))
      || !this_machine ().varies_local_calls_p ())
    return NULL_TREE;
  tree constraint = build_tree_list (NULL_TREE, build_string (2, "X"));
  tree use = build5 (
      ASM_EXPR, void_type_node, build_string (1, ""), NULL_TREE,
      build_tree_list (constraint, unshare_expr (CALL_EXPR_FN (call))),
      NULL_TREE, NULL_TREE);
  ASM_VOLATILE_P (use) = TREE_SIDE_EFFECTS (use) = 1;
  TREE_ADDRESSABLE (get_callee_fndecl (call)) = 1;
  return use;
}

/* A target whose awkward result is dropped is called by a function made for
   that, so that the frame of the user's segment is gone all the same.  */
tree
make_jumpable (tree call)
{
  location_t loc = EXPR_LOCATION (call);
  std::vector<tree> operands = { CALL_EXPR_FN (call) };
  for (int i = 0; i < call_expr_nargs (call); i++)
    operands.push_back (CALL_EXPR_ARG (call, i));

  std::vector<tree> types;
  for (tree operand : operands)
    {
      types.push_back (TYPE_MAIN_VARIANT (TREE_TYPE (operand)));
      if (int_size_in_bytes (types.back ()) < 0)
        {
          error_at (loc, "%<goto%> passes an argument of variable size");
          return error_mark_node;
        }
    }
  if (hands_on_result_p (call) || result_ignorable_p (call))
    return call;

  tree caller = declare_function ("__discard_result", types, loc);
  make_opaque (caller);
  TREE_THIS_VOLATILE (caller) = !returns_p (call);
  define_function (caller, [&] (std::vector<tree> parameters) {
    return unchecked_call (parameters.front (),
                           { parameters.begin () + 1, parameters.end () },
                           loc);
  });
  return unchecked_call (caller, operands, loc);
}

} // namespace cbc
