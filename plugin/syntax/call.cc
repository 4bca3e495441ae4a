/* The call of a goto is built when the whole unit has been parsed, so targets
   declared before and after it are treated alike.  */

#include "gcc/gcc.h"

#include "gcc/emit.h"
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

/* Whether a result of TYPE needs nothing from the caller: no memory to be put
   in, and no register stack to be popped off.  */
bool
result_ignorable_p (tree type)
{
  return VOID_TYPE_P (type)
         || ((INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type))
             && !aggregate_value_p (type, NULL_TREE));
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
  return c_fully_fold (call, false, nullptr);
}

/* A C function with an awkward result is called by a segment made for that, so
   that the frame of the user's segment is gone all the same.  */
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
  if (result_ignorable_p (TREE_TYPE (call)))
    return call;

  tree caller = declare_function ("__discard_result", types, loc);
  make_opaque (caller);
  define_function (caller, [&] (std::vector<tree> parameters) {
    return unchecked_call (parameters.front (),
                           { parameters.begin () + 1, parameters.end () },
                           loc);
  });
  return unchecked_call (caller, operands, loc);
}

} // namespace cbc
