/* expand_call asks the machine where each argument goes, and whether a call
   may be a jump.  The plugin answers first.

   GCC will not jump to a function that returns its result in memory.  So to
   GCC such a target returns nothing, and takes the address as an argument:

     <result> = f (x); return;    =>    f (&<result>, x);  */

#include "gcc/gcc.h"

#include "convention/convention.h"
#include "gcc/emit.h"
#include "jump/hooks.h"
#include "jump/layout.h"

namespace cbc
{
namespace
{

/* The padding is a small struct to which the hooks give a large slot.  */
const char padding_attribute[] = "cbc padding";

/* Of a pointer that goes in the machine's register for a result's address.  */
const char result_attribute[] = "cbc result";

struct permit
{
  HOST_WIDE_INT room;
  bool checked;
};

/* What GCC had installed.  */
decltype (targetm.calls) chained;
bool (*chained_ok_for_sibcall) (tree, tree);

/* For the current function: its jumps, and the true size of its own
   arguments.  */
std::unordered_map<gimple *, permit> permits;
std::optional<HOST_WIDE_INT> own_size;

tree
attribute_of (const_tree type, const char *name)
{
  return type ? lookup_attribute (name, TYPE_ATTRIBUTES (type)) : NULL_TREE;
}

/* The size and alignment in bits, as a pair, if TYPE is that of padding.  */
tree
padding_of (const_tree type)
{
  tree attribute = attribute_of (type, padding_attribute);
  return attribute ? TREE_VALUE (attribute) : NULL_TREE;
}

bool
pass_by_reference_hook (cumulative_args_t state,
                        const function_arg_info &argument)
{
  return chained.pass_by_reference (state, argument)
         && !padding_of (argument.type);
}

rtx
function_arg_hook (cumulative_args_t state, const function_arg_info &argument)
{
  if (attribute_of (argument.type, result_attribute))
    return gen_rtx_REG (argument.mode,
                        REGNO (chained.struct_value_rtx (NULL_TREE, 1)));
  return padding_of (argument.type) ? NULL_RTX
                                    : chained.function_arg (state, argument);
}

void
advance_hook (cumulative_args_t state, const function_arg_info &argument)
{
  if (!attribute_of (argument.type, result_attribute)
      && !padding_of (argument.type))
    chained.function_arg_advance (state, argument);
}

unsigned
boundary_hook (machine_mode mode, const_tree type)
{
  tree padding = padding_of (type);
  return padding ? tree_to_uhwi (TREE_VALUE (padding))
                 : chained.function_arg_boundary (mode, type);
}

unsigned
round_boundary_hook (machine_mode mode, const_tree type)
{
  tree padding = padding_of (type);
  return padding ? tree_to_uhwi (TREE_PURPOSE (padding))
                 : chained.function_arg_round_boundary (mode, type);
}

/* Whatever a jump's target pops, the segment would have.  */
poly_int64
pops_hook (tree fndecl, tree fntype, poly_int64 size)
{
  bool jumping = permits.count (currently_expanding_gimple_stmt);
  return jumping ? 0 : chained.return_pops_args (fndecl, fntype, size);
}

/* What the machine says to the jump CALL, if it goes by types alone.  */
bool
machine_allows_p (tree fndecl, tree call)
{
  tree &own = TREE_TYPE (DECL_RESULT (current_function_decl));
  tree saved = own;
  if (VOID_TYPE_P (TREE_TYPE (call)))
    own = void_type_node;
  bool allowed = chained_ok_for_sibcall (fndecl, call);
  own = saved;
  return allowed;
}

/* expand_call asks this just before it compares the sizes of the two sets of
   arguments, and the types of the two results.  */
bool
ok_for_sibcall_hook (tree fndecl, tree call)
{
  if (own_size)
    crtl->args.size = *own_size;
  tree fntype = TREE_TYPE (TREE_TYPE (CALL_EXPR_FN (call)));
  auto found = permits.find (currently_expanding_gimple_stmt);
  if (found == permits.end ())
    return (!convention_of (fntype)
            || convention_of (fntype)
                   == convention_of (TREE_TYPE (current_function_decl)))
           && chained_ok_for_sibcall (fndecl, call);

  /* If GCC refuses after all, check_jumps has the better words.  */
  CALL_EXPR_MUST_TAIL_CALL (call) = 0;
  own_size = crtl->args.size.to_constant ();
  crtl->args.size = upper_bound (
      crtl->args.size, found->second.room + crtl->args.pretend_args_size);
  if (result_in_memory_p (TREE_TYPE (current_function_decl)))
    TREE_TYPE (fntype) = TREE_TYPE (DECL_RESULT (current_function_decl));
  return found->second.checked || machine_allows_p (fndecl, call);
}

tree
result_address ()
{
  tree result = DECL_RESULT (current_function_decl);
  tree type = ptr_type_node;
  if (chained.struct_value_rtx (TREE_TYPE (current_function_decl), 1))
    {
      type = build_distinct_type_copy (type);
      TYPE_ATTRIBUTES (type)
          = build_tree_list (get_identifier (result_attribute), NULL_TREE);
    }
  TREE_ADDRESSABLE (result) = 1;
  return build1 (ADDR_EXPR, type, result);
}

} // namespace

tree
build_padding (HOST_WIDE_INT size, unsigned alignment)
{
  /* No machine mode has three bytes, so GCC treats it as a block.  */
  tree type = make_node (RECORD_TYPE);
  finish_builtin_struct (
      type, "area",
      build_decl (BUILTINS_LOCATION, FIELD_DECL, NULL_TREE,
                  build_array_type_nelts (char_type_node, 3)),
      NULL_TREE);
  TYPE_ATTRIBUTES (type)
      = build_tree_list (get_identifier (padding_attribute),
                         build_tree_list (bitsize_int (size * BITS_PER_UNIT),
                                          bitsize_int (alignment)));
  return create_tmp_var (type, "area");
}

void
forward_result (gcall *&jump)
{
  tree own = TREE_TYPE (current_function_decl);
  if (VOID_TYPE_P (TREE_TYPE (own)))
    return;
  /* A target of another result never returns.  */
  tree fntype = build_distinct_type_copy (gimple_call_fntype (jump));
  if (result_in_memory_p (fntype))
    {
      std::vector<tree> arguments = call_arguments (jump);
      arguments.insert (arguments.begin (),
                        emit_value (jump, result_address ()));
      if (prototype_p (fntype))
        TYPE_ARG_TYPES (fntype)
            = tree_cons (NULL_TREE, ptr_type_node, TYPE_ARG_TYPES (fntype));
      jump = replace_arguments (jump, arguments);
    }
  TREE_TYPE (fntype)
      = result_in_memory_p (own) ? void_type_node : TREE_TYPE (own);
  gimple_call_set_fntype (jump, fntype);
}

void
insist_on_jump (gcall *jump, HOST_WIDE_INT room, bool checked)
{
  gimple_call_set_tail (jump, true);
  gimple_call_set_must_tail (jump, true);
  update_stmt (jump);
  permits[jump] = { room, checked };
}

void
install_jump_hooks ()
{
  if (chained_ok_for_sibcall)
    return;
  chained = targetm.calls;
  targetm.calls.pass_by_reference = pass_by_reference_hook;
  targetm.calls.function_arg = function_arg_hook;
  targetm.calls.function_arg_advance = advance_hook;
  targetm.calls.function_arg_boundary = boundary_hook;
  targetm.calls.function_arg_round_boundary = round_boundary_hook;
  targetm.calls.return_pops_args = pops_hook;
  if (chained.function_incoming_arg == chained.function_arg)
    targetm.calls.function_incoming_arg = function_arg_hook;
  chained_ok_for_sibcall
      = std::exchange (targetm.function_ok_for_sibcall, ok_for_sibcall_hook);
}

void
forget_jumps ()
{
  if (own_size)
    crtl->args.size = *std::exchange (own_size, std::nullopt);
  permits.clear ();
}

} // namespace cbc
