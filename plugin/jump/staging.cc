/* The epilogue before a jump restores the registers that the segment
   preserves. If the target takes arguments in those, they wait in the argument
   area:

     r12 = x;                r12 = x; area[0] = r12;
     epilogue;       =>      epilogue;
     jump f;                 r12 = area[0]; jump f;

   So does the target's address, if the arguments leave no register for it.  */

#include "gcc/gcc.h"

#include "convention/convention.h"
#include "gcc/emit.h"
#include "jump/layout.h"
#include "jump/marker.h"
#include "jump/staging.h"

namespace cbc
{
namespace
{

const char registers_marker[] = "staged registers";
const char target_marker[] = "staged target";

/* The tag of a register holds its offset, its mode and its number.  */
constexpr int field_bits = 10;
static_assert (FIRST_PSEUDO_REGISTER <= 1 << field_bits
               && NUM_MACHINE_MODES <= 1 << field_bits);

rtx
slot (machine_mode mode, rtx base, HOST_WIDE_INT offset)
{
  rtx memory = gen_rtx_MEM (mode, plus_constant (Pmode, base, offset));
  MEM_VOLATILE_P (memory) = 1;
  set_mem_align (memory, BITS_PER_WORD);
  return memory;
}

rtx
slot_after_epilogue (machine_mode mode, HOST_WIDE_INT offset)
{
  return slot (mode, stack_pointer_rtx,
               offset + poly_int64 (INCOMING_FRAME_SP_OFFSET).to_constant ());
}

/* Store the registers that JUMP can no longer be said to use, from OFFSET
   on.  */
void
store_registers (rtx_insn *jump, HOST_WIDE_INT offset)
{
  HARD_REG_SET restored = preserved_by (TREE_TYPE (current_function_decl));
  std::vector<rtx> staged;
  for (rtx *link = &CALL_INSN_FUNCTION_USAGE (jump); *link;)
    if (rtx reg = XEXP (XEXP (*link, 0), 0);
        REG_P (reg) && TEST_HARD_REG_BIT (restored, REGNO (reg)))
      {
        bool words = TEST_HARD_REG_BIT (reg_class_contents[GENERAL_REGS],
                                        REGNO (reg));
        if (GET_CODE (XEXP (*link, 0)) == USE)
          for (unsigned regno = REGNO (reg); regno < END_REGNO (reg); regno++)
            staged.push_back (words ? gen_rtx_REG (word_mode, regno) : reg);
        *link = XEXP (*link, 1);
      }
    else
      link = &XEXP (*link, 1);

  start_sequence ();
  for (rtx reg : staged)
    {
      machine_mode mode = GET_MODE (reg);
      HOST_WIDE_INT size = GET_MODE_SIZE (mode).to_constant ();
      offset = ROUND_UP (offset, std::min<HOST_WIDE_INT> (size, 16));
      emit_move_insn (slot (mode, crtl->args.internal_arg_pointer, offset),
                      reg);
      tag_call (jump, tag::staged_register,
                (offset << field_bits | mode) << field_bits | REGNO (reg));
      offset += size;
    }
  rtx_insn *stores = get_insns ();
  end_sequence ();
  emit_insn_before (stores, jump);
}

} // namespace

void
stage_registers (gcall *jump, HOST_WIDE_INT offset)
{
  emit_before (jump, build_marker (registers_marker, offset));
}

void
stage_target (gcall *jump, HOST_WIDE_INT offset)
{
  tree area = emit_opaque (jump, emit_incoming_address (jump));
  emit_before (jump, gimple_build_assign (
                         build2 (MEM_REF, ptr_type_node, area,
                                 build_int_cst (ptr_type_node, offset)),
                         gimple_call_fn (jump)));
  emit_before (jump, build_marker (target_marker, offset));

  /* Until then it seems to go to a local function.  */
  tree local = build_fn_decl ("__cbc_staged", gimple_call_fntype (jump));
  TREE_PUBLIC (local) = DECL_EXTERNAL (local) = 0;
  gimple_call_set_fndecl (jump, local);
}

void
store_staged_values ()
{
  consume_markers (registers_marker, [] (rtx_insn *marker, long offset) {
    if (rtx_insn *jump = jump_after (marker))
      store_registers (jump, offset);
  });
  consume_markers (target_marker, [] (rtx_insn *marker, long offset) {
    if (rtx_insn *jump = jump_after (marker))
      tag_call (jump, tag::staged_target, offset);
  });
}

unsigned
load_staged_values (function *)
{
  for_each_tag (tag::staged_register, [] (rtx_insn *jump, long number) {
    auto mode = machine_mode (zext_hwi (number >> field_bits, field_bits));
    emit_insn_before (
        gen_rtx_SET (gen_rtx_REG (mode, zext_hwi (number, field_bits)),
                     slot_after_epilogue (mode, number >> 2 * field_bits)),
        jump);
  });
  for_each_tag (tag::staged_target, [] (rtx_insn *jump, long offset) {
    PATTERN (jump) = this_machine ().jump_through (
        get_call_rtx_from (jump), slot_after_epilogue (Pmode, offset));
    INSN_CODE (jump) = -1;
  });
  return 0;
}

} // namespace cbc
