/* While a function of one of the plugin's conventions is compiled, GCC is told
   that it need save no register.  The functions that it calls preserve what
   they always do, so its arguments survive those calls where they are.  */

#include "gcc/gcc.h"

#include "convention/convention.h"
#include "convention/registers.h"
#include "convention/saving.h"
#include "gcc/emit.h"
#include "gcc/loans.h"

namespace cbc
{
namespace
{

void (*chained_live_on_entry) (bitmap);

void
live_on_entry_hook (bitmap live)
{
  chained_live_on_entry (live);
  convention own = *convention_of (TREE_TYPE (current_function_decl));
  for (unsigned regno : own.registers)
    bitmap_set_bit (live, regno);
}

/* On a realigned stack, a register points to the arguments from the prologue
   to the epilogue.  GCC's choice may hold an argument, and so may the address
   that a jump goes to.  */
void
move_argument_pointer ()
{
  unsigned spare = this_machine ().spare_register ();
  SET_REGNO (crtl->drap_reg, spare);
  for (rtx_insn *insn : sibling_calls ())
    {
      rtx reg = gen_rtx_REG (word_mode, spare);
      emit_insn_before (gen_move_insn (reg, const0_rtx), insn);
      use_reg (&CALL_INSN_FUNCTION_USAGE (insn), reg);
    }
}

void
stop_saving_registers (const convention &own)
{
  static predefined_function_abi abi;
  HARD_REG_SET excused = excusable_registers ();
  abi = {};
  abi.initialize (0, default_function_abi.full_reg_clobbers () | excused);
  crtl->abi = &abi;
  for (unsigned regno = 0; regno < FIRST_PSEUDO_REGISTER; regno++)
    if (TEST_HARD_REG_BIT (excused, regno))
      excuse_register (regno);

  for (unsigned regno : own.registers)
    if (fixed_regs[regno])
      error_at (DECL_SOURCE_LOCATION (current_function_decl),
                "%qD takes arguments in register %qs, which is reserved",
                current_function_decl, reg_names[regno]);

  /* Alias analysis must know that these come with a value.  */
  rtx *bases = this_target_rtl->x_static_reg_base_value;
  for (unsigned regno : own.registers)
    override_flag (bases[regno],
                   bases[this_machine ().c_arguments ().front ()]);
  chained_live_on_entry = targetm.extra_live_on_entry;
  override_flag (targetm.extra_live_on_entry, live_on_entry_hook);
  if (crtl->drap_reg)
    move_argument_pointer ();
}

/* The type of the function that the call INSN goes to, or null.  */
tree
callee_type (rtx_insn *insn)
{
  rtx call = get_call_rtx_from (insn);
  tree callee = call ? MEM_EXPR (XEXP (call, 0)) : NULL_TREE;
  return callee ? TREE_TYPE (callee) : NULL_TREE;
}

} // namespace

void
clobber_all_registers (rtx_insn *insn)
{
  HARD_REG_SET all
      = excusable_registers () & ~default_function_abi.full_reg_clobbers ();
  for (unsigned regno = 0; regno < FIRST_PSEUDO_REGISTER; regno++)
    if (TEST_HARD_REG_BIT (all, regno))
      clobber_reg (&CALL_INSN_FUNCTION_USAGE (insn), regno_reg_rtx[regno]);
}

unsigned
apply_conventions (function *fun)
{
  forget_arguments ();
  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    if (CALL_P (insn) && !SIBLING_CALL_P (insn)
        && convention_of (callee_type (insn)))
      clobber_all_registers (insn);
  if (std::optional<convention> own = convention_of (TREE_TYPE (fun->decl)))
    stop_saving_registers (*own);
  return 0;
}

} // namespace cbc
