/* A longjmp leaves rubbish in the callee-saved registers, so GCC has a
   function that one may land in save them all, and restore them all when it
   returns.  Yet nearly every __return is a plain return, which leaves them
   intact.

   So registers that the function itself does not use are hidden from GCC,
   stored on entry, and loaded only where a longjmp lands.  */

#include "gcc/gcc.h"

#include "gcc/emit.h"
#include "gcc/machine.h"
#include "jump/landing.h"
#include "jump/marker.h"
#include "segment.h"

namespace cbc
{
namespace
{

/* The registers that the current function has markers for, and those of them
   that it has turned out not to use.  */
std::vector<unsigned> marked, idle;

/* With this many registers to choose from, reloading can spare one.  */
constexpr unsigned ample_registers = 10;

std::string
marker_text (const char *what, unsigned regno)
{
  return std::string ("cbc ") + what + " " + std::to_string (regno);
}

std::vector<unsigned>
callee_saved_registers ()
{
  std::vector<unsigned> registers;
  function_abi abi = fndecl_abi (current_function_decl);
  for (unsigned regno = 0; regno < FIRST_PSEUDO_REGISTER; regno++)
    if (TEST_HARD_REG_BIT (reg_class_contents[GENERAL_REGS], regno)
        && !fixed_regs[regno] && !abi.clobbers_at_least_part_of_reg_p (regno)
        && regno != HARD_FRAME_POINTER_REGNUM)
      registers.push_back (regno);
  return registers;
}

bool
has_other_landing_p ()
{
  bool found = false;
  for_each_statement (cfun, [&] (gimple *stmt) {
    if (auto *label = dyn_cast<glabel *> (stmt))
      found |= DECL_NONLOCAL (gimple_label_label (label));
  });
  return found;
}

bool
allocated_p (unsigned regno)
{
  for (int pseudo = FIRST_PSEUDO_REGISTER; pseudo < max_reg_num (); pseudo++)
    if (reg_renumber[pseudo] >= 0
        && IN_RANGE (
            regno, reg_renumber[pseudo],
            end_hard_regno (PSEUDO_REGNO_MODE (pseudo), reg_renumber[pseudo])
                - 1))
      return true;
  return df_regs_ever_live_p (regno);
}

/* Whether some operand in the function can go in little else than REGNO.  */
bool
demanded_p (unsigned regno)
{
  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    if (NONDEBUG_INSN_P (insn))
      {
        extract_insn (insn);
        preprocess_constraints (insn);
        for (int i = 0; i < recog_data.n_operands * recog_data.n_alternatives;
             i++)
          if (int cl = recog_op_alt[i].cl;
              TEST_HARD_REG_BIT (reg_class_contents[cl], regno)
              && reg_class_size[cl] < ample_registers)
            return true;
      }
  return false;
}

} // namespace

void
mark_landings ()
{
  std::vector<gcall *> landings = calls_in (cfun, [] (gcall *call) {
    return gimple_call_builtin_p (call, BUILT_IN_SETJMP_RECEIVER);
  });
  if (!optimize || landings.empty () || !machine_area_signature ()
      || has_other_landing_p ())
    return;

  marked = callee_saved_registers ();
  basic_block first
      = split_edge (single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (cfun)));
  for (unsigned regno : marked)
    {
      tree slot
          = create_tmp_var (lang_hooks.types.type_for_mode (word_mode, true));
      TREE_ADDRESSABLE (slot) = 1;
      emit_at_end (first,
                   build_barrier (marker_text ("save", regno).c_str (), slot),
                   UNKNOWN_LOCATION);
      for (gcall *landing : landings)
        emit_after (landing, build_barrier (
                                 marker_text ("load", regno).c_str (), slot));
    }
}

unsigned
reserve_idle_registers (function *)
{
  for (unsigned regno : marked)
    if (!allocated_p (regno) && !demanded_p (regno)
        && !TEST_HARD_REG_BIT (ira_no_alloc_regs, regno))
      {
        idle.push_back (regno);
        fixed_regs[regno] = 1;
        SET_HARD_REG_BIT (ira_no_alloc_regs, regno);
      }
  /* The allocator's data is not known to the collector.  */
  return TODO_do_not_ggc_collect;
}

unsigned
release_idle_registers (function *)
{
  for (unsigned regno : idle)
    {
      fixed_regs[regno] = 0;
      CLEAR_HARD_REG_BIT (ira_no_alloc_regs, regno);
    }
  return 0;
}

unsigned
save_idle_registers (function *)
{
  for (unsigned regno : std::exchange (marked, {}))
    for (bool save : { true, false })
      consume_markers (marker_text (save ? "save" : "load", regno).c_str (),
                       [&] (rtx_insn *marker) {
                         rtx slot = marker_output (marker),
                             reg = gen_rtx_REG (word_mode, regno);
                         if (std::count (idle.begin (), idle.end (), regno))
                           emit_insn_before (save ? gen_rtx_SET (slot, reg)
                                                  : gen_rtx_SET (reg, slot),
                                             marker);
                       });
  idle.clear ();
  return 0;
}

} // namespace cbc
