/* A jump writes its stack arguments over those of its own segment.  If it
   needs more room, the caller may be plain C, whose frame lies just beyond.
   So:

     if (the signature of a large enough area is at our return address)
       goto f (args);
     else
       { f (args, padding); signature; return; }

   The padding is the area.  Jumps leave the return address alone, so from then
   on the chain finds the signature.  It is recognised by content, which works
   across shared libraries with no symbol, library or thread-local storage.

   Areas come in classes, each larger than the last and at least as aligned.  A
   chain therefore grows at most once for each class, and mostly just once.  */

#include "gcc/gcc.h"

#include "gcc/emit.h"
#include "gcc/machine.h"
#include "jump/area.h"
#include "jump/marker.h"
#include "segment.h"

namespace cbc
{
namespace
{

/* These are part of the binary interface, like the signature.  */
constexpr int class_count = 20;
constexpr int first_aligned_class = 4;

HOST_WIDE_INT
class_size (int area_class) { return HOST_WIDE_INT_C (512) << area_class; }

/* In bits.  */
unsigned
class_alignment (int area_class)
{
  if (area_class < first_aligned_class)
    return PREFERRED_STACK_BOUNDARY;
  return 512U << std::min (2 * (area_class - first_aligned_class), 6);
}

/* The padding is a small struct that the hooks below give a large slot.  Its
   class is the value of this attribute.  */
const char padding_attribute[] = "cbc area";

/* What GCC had installed.  */
decltype (targetm.calls) chained;
bool (*chained_ok_for_sibcall) (tree, tree);

/* For the current function: the jumps that may use an area, with its size; the
   classes that its calls reserve; and the true size of its own arguments.  */
std::map<gimple *, HOST_WIDE_INT> area_jumps;
std::set<int> reserved_classes;
HOST_WIDE_INT own_size = -1;

/* The class that TYPE is the padding of, or -1.  */
int
padding_class (const_tree type)
{
  tree attribute
      = type ? lookup_attribute (padding_attribute, TYPE_ATTRIBUTES (type))
             : NULL_TREE;
  return attribute ? tree_to_shwi (TREE_VALUE (TREE_VALUE (attribute))) : -1;
}

bool
pass_by_reference_hook (cumulative_args_t state,
                        const function_arg_info &argument)
{
  return padding_class (argument.type) < 0
         && chained.pass_by_reference (state, argument);
}

rtx
function_arg_hook (cumulative_args_t state, const function_arg_info &argument)
{
  return padding_class (argument.type) < 0
             ? chained.function_arg (state, argument)
             : NULL_RTX;
}

unsigned
boundary_hook (machine_mode mode, const_tree type)
{
  int area_class = padding_class (type);
  return area_class < 0 ? chained.function_arg_boundary (mode, type)
                        : class_alignment (area_class);
}

unsigned
round_boundary_hook (machine_mode mode, const_tree type)
{
  int area_class = padding_class (type);
  return area_class < 0 ? chained.function_arg_round_boundary (mode, type)
                        : class_size (area_class) * BITS_PER_UNIT;
}

/* expand_call asks this just before it compares the sizes of the two sets of
   arguments.  */
bool
ok_for_sibcall_hook (tree fndecl, tree call)
{
  if (!area_jumps.empty ())
    {
      if (own_size < 0)
        own_size = crtl->args.size.to_constant ();
      auto found = area_jumps.find (currently_expanding_gimple_stmt);
      crtl->args.size = own_size;
      if (found != area_jumps.end ())
        crtl->args.size = found->second + crtl->args.pretend_args_size;
    }
  return chained_ok_for_sibcall (fndecl, call);
}

void
install_hooks ()
{
  if (chained_ok_for_sibcall)
    return;
  chained = targetm.calls;
  targetm.calls.pass_by_reference = pass_by_reference_hook;
  targetm.calls.function_arg = function_arg_hook;
  targetm.calls.function_arg_boundary = boundary_hook;
  targetm.calls.function_arg_round_boundary = round_boundary_hook;
  if (chained.function_incoming_arg == chained.function_arg)
    targetm.calls.function_incoming_arg = function_arg_hook;
  chained_ok_for_sibcall
      = std::exchange (targetm.function_ok_for_sibcall, ok_for_sibcall_hook);
}

tree
build_padding (int area_class)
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
                         build_tree_list (NULL_TREE, size_int (area_class)));
  return create_tmp_var (type, "area");
}

std::string
marker_text (int area_class)
{
  return "cbc area " + std::to_string (area_class);
}

uint32_t
second_word (int area_class)
{
  const area_signature &signature = *machine_area_signature ();
  return signature.second + area_class * signature.step;
}

/* Fill BB with the call that stands in for JUMP.  */
void
emit_reserving_call (basic_block bb, gcall *jump, int area_class)
{
  auto_vec<tree> arguments;
  for (unsigned i = 0; i < gimple_call_num_args (jump); i++)
    arguments.safe_push (unshare_expr (gimple_call_arg (jump, i)));
  arguments.safe_push (build_padding (area_class));

  gcall *call = gimple_build_call_vec (gimple_call_fn (jump), arguments);
  gimple_call_copy_flags (call, jump);
  gimple_call_set_fntype (call, gimple_call_fntype (jump));
  gimple_call_set_chain (call, gimple_call_chain (jump));
  gimple_call_set_tail (call, false);
  gimple_call_set_must_tail (call, false);
  set_transfer (call, transfer::call);

  location_t loc = gimple_location (jump);
  emit_at_end (bb, call, loc);
  emit_at_end (bb, build_barrier (marker_text (area_class).c_str ()), loc);
  emit_return (bb, loc);
  reserved_classes.insert (area_class);
}

/* Leave for a new block before JUMP unless it has an area of AREA_CLASS.  */
basic_block
emit_area_test (gcall *jump, int area_class)
{
  gcall *get
      = gimple_build_call (builtin_decl_explicit (BUILT_IN_RETURN_ADDRESS), 1,
                           build_zero_cst (unsigned_type_node));
  tree address = make_ssa_name (ptr_type_node, get);
  gimple_call_set_lhs (get, address);
  emit_before (jump, get);

  auto constant
      = [] (uint32_t n) { return build_int_cst (uint32_type_node, n); };
  auto word = [&] (int index) {
    return build2 (MEM_REF,
                   build_aligned_type (uint32_type_node, BITS_PER_UNIT),
                   address, build_int_cst (ptr_type_node, index * 4));
  };
  profile_probability rarely = profile_probability::very_unlikely ();
  basic_block unsigned_caller
      = branch_before (jump, NE_EXPR, emit_value (jump, word (0)),
                       constant (machine_area_signature ()->first), rarely);
  tree excess
      = emit_value (jump, build2 (MINUS_EXPR, uint32_type_node, word (1),
                                  constant (second_word (area_class))));
  basic_block too_small = branch_before (
      jump, GT_EXPR, excess,
      constant (second_word (class_count - 1) - second_word (area_class)),
      rarely);
  make_single_succ_edge (unsigned_caller, too_small, EDGE_FALLTHRU);
  too_small->count += unsigned_caller->count;
  return too_small;
}

/* A tag is a use of this constant plus the class, in a call's usage list.  */
constexpr HOST_WIDE_INT tag_base = 0xcbc00;

/* The class that INSN is tagged with, or -1.  */
int
tagged_class (rtx_insn *insn)
{
  if (CALL_P (insn))
    for (rtx link = CALL_INSN_FUNCTION_USAGE (insn); link;
         link = XEXP (link, 1))
      if (rtx use = XEXP (link, 0);
          GET_CODE (use) == USE && CONST_INT_P (XEXP (use, 0))
          && IN_RANGE (INTVAL (XEXP (use, 0)), tag_base,
                       tag_base + class_count))
        return INTVAL (XEXP (use, 0)) - tag_base;
  return -1;
}

} // namespace

void
require_area (gcall *jump, HOST_WIDE_INT size, unsigned alignment)
{
  int area_class = 0;
  while (area_class < class_count
         && (class_size (area_class) < size
             || class_alignment (area_class) < alignment))
    area_class++;

  if (!machine_area_signature ())
    sorry_at (
        gimple_location (jump),
        "on this target, %<goto%> cannot pass more on the stack than its "
        "segment received");
  else if (area_class == class_count)
    error_at (gimple_location (jump),
              "arguments of %<goto%> exceed the limit of %d MiB, aligned to "
              "%u bytes",
              int (class_size (class_count - 1) >> 20),
              class_alignment (class_count - 1) / BITS_PER_UNIT);
  else
    {
      install_hooks ();
      emit_reserving_call (emit_area_test (jump, area_class), jump,
                           area_class);
      area_jumps[jump] = class_size (area_class);
    }
}

void
tag_area_calls ()
{
  if (own_size >= 0)
    crtl->args.size = std::exchange (own_size, -1);
  area_jumps.clear ();

  for (int area_class : reserved_classes)
    consume_markers (
        marker_text (area_class).c_str (), [&] (rtx_insn *marker) {
          rtx &usage = CALL_INSN_FUNCTION_USAGE (call_before (marker));
          usage = gen_rtx_EXPR_LIST (
              VOIDmode,
              gen_rtx_USE (VOIDmode, GEN_INT (tag_base + area_class)), usage);
        });
}

unsigned
sign_area_calls (function *)
{
  if (reserved_classes.empty ())
    return 0;
  reserved_classes.clear ();

  const area_signature &signature = *machine_area_signature ();
  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    if (int area_class = tagged_class (insn); area_class >= 0)
      for (uint32_t word : { second_word (area_class), signature.first })
        {
          char text[32];
          snprintf (text, sizeof text, "%s %#x", signature.directive, word);
          emit_insn_after (build_directive (text), insn);
        }
  return 0;
}

} // namespace cbc
