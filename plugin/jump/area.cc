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
   chain therefore grows at most once for each class, and mostly just once.

   A jump to a function that preserves fewer registers than its segment must is
   the same.  Then the call saves them all, and the signature says so.  */

#include "gcc/gcc.h"

#include "convention/saving.h"
#include "gcc/emit.h"
#include "gcc/flags.h"
#include "jump/area.h"
#include "jump/hooks.h"
#include "jump/marker.h"
#include "machine/machine.h"
#include "segment.h"
#include "tail.h"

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

const char marker_name[] = "area";

/* No machine has smaller pages.  */
constexpr int page_size = 4096;

/* A thread's first function finds no return address, but nothing, or a count
   of arguments, which is less than this.  */
constexpr int lowest_code = 1 << 20;

uint32_t
second_word (int area_class)
{
  const area_signature &signature = *this_machine ().signature ();
  return signature.second + area_class * signature.step;
}

gcall *
emit_builtin (gimple *before, built_in_function which, tree argument)
{
  tree fndecl = builtin_decl_explicit (which);
  gcall *call = gimple_build_call (fndecl, argument != NULL_TREE, argument);
  if (!VOID_TYPE_P (gimple_call_return_type (call)))
    gimple_call_set_lhs (call, make_ssa_name (gimple_call_return_type (call)));
  emit_before (before, call);
  return call;
}

/* Where arguments are pushed, GCC does not probe the stack for them.  It does
   for alloca.  */
void
probe_stack (gcall *call, HOST_WIDE_INT size)
{
  if (!(flag_stack_clash_protection || flag_stack_check)
      || size < page_size / 2 || ACCUMULATE_OUTGOING_ARGS)
    return;
  cfun->calls_alloca = true;
  tree saved
      = gimple_call_lhs (emit_builtin (call, BUILT_IN_STACK_SAVE, NULL_TREE));
  tree lowest = gimple_call_lhs (
      emit_builtin (call, BUILT_IN_ALLOCA, size_int (size)));
  tree byte = build2 (MEM_REF, char_type_node, lowest, null_pointer_node);
  TREE_THIS_VOLATILE (byte) = 1;
  emit_before (call,
               gimple_build_assign (byte, build_zero_cst (char_type_node)));
  emit_builtin (call, BUILT_IN_STACK_RESTORE, saved);
}

/* Fill BB with the call that stands in for JUMP, and return that.  */
gcall *
emit_reserving_call (basic_block bb, gcall *jump, int area_class,
                     bool registers)
{
  std::vector<tree> arguments = call_arguments (jump);
  arguments.push_back (
      build_padding (class_size (area_class), class_alignment (area_class)));
  gcall *call = call_with_arguments (jump, arguments);
  gimple_call_set_tail (call, false);
  gimple_call_set_must_tail (call, false);
  set_transfer (call, transfer::call);

  location_t loc = gimple_location (jump);
  emit_at_end (bb, call, loc);
  emit_at_end (bb, build_marker (marker_name, 2 * area_class + registers),
               loc);
  return_result_of (call);
  /* Copying the result might put another call before the marker.  */
  gimple_call_set_return_slot_opt (call, gimple_call_lhs (call)
                                             == DECL_RESULT (cfun->decl));

  /* The linker may shorten a call through the GOT, and fill up with a nop.  */
  if (tree fndecl = gimple_call_fndecl (call);
      fndecl && !targetm.binds_local_p (fndecl)
      && (!flag_plt || lookup_attribute ("noplt", DECL_ATTRIBUTES (fndecl))))
    gimple_call_set_fn (call, emit_opaque (call, gimple_call_fn (call)));
  update_stmt (call);
  return call;
}

/* A comparison of LEFT with RIGHT, which are yet to be computed.  */
struct comparison
{
  tree_code code;
  tree left, right;
};

/* Sends the path before a jump to one block unless each of some tests holds.
 */
class area_test
{
public:
  explicit area_test (gcall *jump) : m_jump (jump) {}

  /* Return that block, for an area of AREA_CLASS that frees the REGISTERS.  */
  basic_block emit (int area_class, bool registers);

private:
  void fail_if (const comparison &first,
                const std::optional<comparison> &second = std::nullopt);
  void test_readable (tree address, int bytes);

  gcall *m_jump;
  basic_block m_failed = nullptr;
};

basic_block
rarely_branch (gimple *before, const comparison &test)
{
  tree left = emit_value (before, test.left);
  return branch_before (before, test.code, left,
                        emit_value (before, test.right),
                        profile_probability::very_unlikely ());
}

/* Fail if FIRST holds, and also SECOND if there is one.  */
void
area_test::fail_if (const comparison &first,
                    const std::optional<comparison> &second)
{
  basic_block side = rarely_branch (m_jump, first);
  if (second)
    {
      gimple *place = gimple_build_nop ();
      emit_at_end (side, place, gimple_location (m_jump));
      make_single_succ_edge (side, gimple_bb (m_jump), EDGE_FALLTHRU);
      side = rarely_branch (place, *second);
    }
  if (!m_failed)
    m_failed = side;
  else
    {
      make_single_succ_edge (side, m_failed, EDGE_FALLTHRU);
      m_failed->count += side->count;
    }
}

/* The call before a return ADDRESS is mapped, and so is the rest of its page,
   but maybe not the next.  A segment that itself lies below lowest_code must
   still know its own calls.  */
void
area_test::test_readable (tree address, int bytes)
{
  tree type = pointer_sized_int_node;
  auto constant = [&] (HOST_WIDE_INT n) { return build_int_cst (type, n); };
  auto masked = [&] (tree value, HOST_WIDE_INT mask) {
    return build2 (BIT_AND_EXPR, type, value, constant (mask));
  };
  tree number = fold_convert (type, address);
  tree own = fold_convert (type, build_fold_addr_expr (current_function_decl));

  fail_if ({ GT_EXPR,
             masked (build2 (MINUS_EXPR, type, number, constant (1)),
                     page_size - 1),
             constant (page_size - 1 - bytes) });
  /* The sum puts -1, another mark for no caller, among the low numbers.  */
  number = build2 (PLUS_EXPR, type, number, constant (page_size));
  fail_if ({ LT_EXPR, number, constant (lowest_code + page_size) },
           comparison{ LE_EXPR, masked (number, -page_size), own });
}

basic_block
area_test::emit (int area_class, bool registers)
{
  const area_signature &signature = *this_machine ().signature ();
  tree address = gimple_call_lhs (emit_builtin (
      m_jump, BUILT_IN_RETURN_ADDRESS, build_zero_cst (unsigned_type_node)));
  tree type = uint32_type_node;
  auto constant = [&] (uint32_t n) { return build_int_cst (type, n); };
  auto word = [&] (int index) {
    return build2 (MEM_REF, build_aligned_type (type, BITS_PER_UNIT), address,
                   build_int_cst (ptr_type_node, index * 4));
  };

  test_readable (address, registers ? 12 : 8);
  fail_if (
      { GT_EXPR,
        build2 (MINUS_EXPR, type, word (1),
                constant (second_word (area_class))),
        constant (second_word (class_count - 1) - second_word (area_class)) });
  if (registers)
    fail_if ({ NE_EXPR, word (2), constant (signature.third) });
  fail_if ({ NE_EXPR, word (0), constant (signature.first) },
           comparison{ NE_EXPR, word (0), constant (signature.trapped) });
  return m_failed;
}

} // namespace

void
require_area (gcall *jump, HOST_WIDE_INT passed, const area_need &need)
{
  int area_class = 0;
  while (area_class < class_count
         && (class_size (area_class) < need.size
             || class_alignment (area_class) < need.alignment))
    area_class++;

  if (area_class == class_count)
    return error_at (gimple_location (jump),
                     "arguments of %<goto%> exceed the limit of %d MiB, "
                     "aligned to %u bytes",
                     int (class_size (class_count - 1) >> 20),
                     class_alignment (class_count - 1) / BITS_PER_UNIT);
  /* AArch64 cannot save a whole vector register as far off as the area puts
     it, except in the prologue.  */
  if (this_machine ().other_convention_p (TREE_TYPE (current_function_decl)))
    override_flag (flag_shrink_wrap_separate, 0);
  basic_block missing = area_test (jump).emit (area_class, need.registers);
  /* Otherwise a chain could alternate between a large area and one that frees
     the registers.  */
  bool registers = need.registers || area_class > 0;
  probe_stack (emit_reserving_call (missing, jump, area_class, registers),
               passed + class_size (area_class)
                   + class_alignment (area_class) / BITS_PER_UNIT);
}

void
require_area_on_entry (HOST_WIDE_INT passed, const area_need &need)
{
  cgraph_node *self = cgraph_node::get (current_function_decl);
  tree fndecl = decl_binds_to_current_def_p (self->decl)
                    ? self->decl
                    : self->noninterposable_alias ()->decl;
  basic_block first
      = split_edge (single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (cfun)));
  gcall *again = gimple_build_call (fndecl, 0);
  gimple_call_set_fntype (again, TREE_TYPE (self->decl));
  emit_at_end (first, again, DECL_SOURCE_LOCATION (self->decl));

  std::vector<tree> arguments;
  for (tree p = DECL_ARGUMENTS (self->decl); p; p = DECL_CHAIN (p))
    {
      tree value
          = is_gimple_reg (p) ? get_or_create_ssa_default_def (cfun, p) : p;
      if (is_gimple_reg_type (TREE_TYPE (p)))
        value = emit_value (again, fold_convert (DECL_ARG_TYPE (p),
                                                 emit_value (again, value)));
      arguments.push_back (value);
    }
  again = replace_arguments (again, arguments);
  require_area (again, passed, need);
  delete_statement (again);
}

void
tag_area_calls ()
{
  consume_markers (marker_name, [] (rtx_insn *marker, long kind) {
    rtx_insn *call = call_before (marker);
    tag_call (call, tag::signature, kind);
    if (kind % 2)
      clobber_all_registers (call);
  });
}

unsigned
sign_area_calls (function *)
{
  for_each_tag (tag::signature, [] (rtx_insn *call, long kind) {
    const area_signature &signature = *this_machine ().signature ();
    std::vector<uint32_t> words = { signature.first, second_word (kind / 2) };
    if (kind % 2)
      words.push_back (signature.third);

    emit_insn_before (build_directive (this_machine ().call_alignment ()),
                      call);
    rtx_insn *last = call;
    for (uint32_t word : words)
      {
        char text[32];
        snprintf (text, sizeof text, "%s %#x", signature.directive, word);
        last = emit_insn_after (build_directive (text), last);
      }
  });
  return 0;
}

} // namespace cbc
