/* A longjmp leaves rubbish in the callee-saved registers, so GCC has a
   function that one may land in save them all, and restore them all when it
   returns.  Yet nearly every __return is a plain return, which leaves them
   intact.

   So registers that the function itself does not use are hidden from GCC,
   stored on entry, and loaded only where a longjmp lands.  */

#include "gcc/gcc.h"

#include "convention/convention.h"
#include "gcc/emit.h"
#include "gcc/loans.h"
#include "jump/landing.h"
#include "jump/marker.h"
#include "machine/machine.h"
#include "segment.h"

namespace cbc
{
namespace
{

/* The registers that the current function has markers for, and those of them
   that it has turned out not to use.  */
std::vector<unsigned> marked, idle;

const char save_marker[] = "save", load_marker[] = "load";

/* With this many registers to choose from, reloading can spare one.  */
constexpr unsigned ample_registers = 10;

std::vector<unsigned>
callee_saved_registers ()
{
  std::vector<unsigned> registers;
  HARD_REG_SET preserved = preserved_by (TREE_TYPE (current_function_decl));
  for (unsigned regno = 0; regno < FIRST_PSEUDO_REGISTER; regno++)
    if (TEST_HARD_REG_BIT (reg_class_contents[GENERAL_REGS], regno)
        && TEST_HARD_REG_BIT (preserved, regno))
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
  if (landings.empty ())
    return;
  if (optimize && this_machine ().signature () && !has_other_landing_p ())
    marked = callee_saved_registers ();
  register_list all = this_machine ().forgotten_by_longjmp ();
  all.insert (all.end (), marked.begin (), marked.end ());

  basic_block first
      = split_edge (single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (cfun)));
  for (unsigned regno : all)
    {
      tree slot
          = create_tmp_var (lang_hooks.types.type_for_mode (word_mode, true));
      TREE_ADDRESSABLE (slot) = 1;
      emit_at_end (first, build_marker (save_marker, regno, slot),
                   UNKNOWN_LOCATION);
      for (gcall *landing : landings)
        emit_after (landing, build_marker (load_marker, regno, slot));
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
        hide_register (regno, true);
      }
  /* The allocator's data is not known to the collector.  */
  return TODO_do_not_ggc_collect;
}

unsigned
release_idle_registers (function *)
{
  for (unsigned regno : idle)
    hide_register (regno, false);
  return 0;
}

unsigned
save_idle_registers (function *fun)
{
  if (!has_role_p (fun->decl, role::environment))
    return 0;
  for (const char *name : { save_marker, load_marker })
    consume_markers (name, [&] (rtx_insn *marker, long regno) {
      rtx slot = marker_output (marker), reg = gen_rtx_REG (word_mode, regno);
      if (fixed_regs[regno] || std::count (idle.begin (), idle.end (), regno))
        emit_insn_before (name == save_marker ? gen_rtx_SET (slot, reg)
                                              : gen_rtx_SET (reg, slot),
                          marker);
    });
  marked.clear ();
  idle.clear ();
  return 0;
}

} // namespace cbc
