/* x86-64 and i386.  */

#include "gcc/gcc.h"

#include "machine/machine.h"

#ifdef TARGET_80387

namespace cbc
{
namespace
{

bool
has_attribute_p (const_tree fntype, const char *name)
{
  return lookup_attribute (name, TYPE_ATTRIBUTES (fntype));
}

bool
microsoft_p (const_tree fntype)
{
  return TARGET_64BIT && ix86_function_type_abi (fntype) == MS_ABI;
}

class x86 : public machine
{
  const area_signature *
  signature () const override
  {
    /* nopl 0xcbc0a000(%rbx,%rcx,8); nopl -0x35(%rbx) */
    static const area_signature words
        = { ".long", 0xcb841f0f, 0xcbc0a000, 1, 0xcb431f0f, 0xcb841fcc };
    return &words;
  }

  const char *
  call_alignment () const override
  {
    return cfun->machine->indirect_branch_type == indirect_branch_thunk_inline
               ? ".p2align 6"
               : ".p2align 5,,19";
  }

  const char *
  jump_obstacle () const override
  {
    tree fndecl = current_function_decl;
    if (lookup_attribute ("naked", DECL_ATTRIBUTES (fndecl)))
      return "a naked segment has no code to leave by";
    if (has_attribute_p (TREE_TYPE (fndecl), "no_caller_saved_registers")
        || has_attribute_p (TREE_TYPE (fndecl), "interrupt"))
      return "its segment must restore every register, so none can carry an "
             "argument";
    return nullptr;
  }

  bool
  misaligned_entry_p () const override
  {
    unsigned incoming = PREFERRED_STACK_BOUNDARY;
    if (has_attribute_p (TREE_TYPE (current_function_decl),
                         "force_align_arg_pointer"))
      incoming = MIN_STACK_BOUNDARY;
    else if (ix86_incoming_stack_boundary_arg)
      incoming = BITS_PER_UNIT << ix86_incoming_stack_boundary_arg;
    return incoming < PREFERRED_STACK_BOUNDARY;
  }

  /* The PLT of i386 wants the GOT in a register that the epilogue restores. */
  bool
  needs_indirect_jump_p (tree fndecl) const override
  {
    cgraph_node *node = cgraph_node::get (fndecl);
    return flag_pic && (!TARGET_64BIT || ix86_cmodel == CM_LARGE_PIC)
           && (!targetm.binds_local_p (fndecl)
               || (node && node->ifunc_resolver));
  }

  bool
  lacks_jump_register_p (tree fntype) const override
  {
    if (TARGET_64BIT)
      return false;
    CUMULATIVE_ARGS state;
    INIT_CUMULATIVE_ARGS (state, fntype, NULL_RTX, NULL_TREE, 0);
    int available = state.nregs;
    for (tree p = TYPE_ARG_TYPES (fntype); p && p != void_list_node;
         p = TREE_CHAIN (p))
      targetm.calls.function_arg_advance (
          pack_cumulative_args (&state),
          function_arg_info (TREE_VALUE (p), true));
    return available >= 3 && (state.nregs <= 0 || !prototype_p (fntype));
  }

  rtx
  jump_through (rtx call, rtx slot) const override
  {
    return gen_rtx_PARALLEL (
        VOIDmode,
        gen_rtvec (2,
                   gen_rtx_CALL (VOIDmode, gen_rtx_MEM (QImode, slot),
                                 XEXP (call, 1)),
                   gen_rtx_UNSPEC (VOIDmode, gen_rtvec (1, const0_rtx),
                                   UNSPEC_PEEPSIB)));
  }

  bool
  pops_result_p (tree type) const override
  {
    rtx place = hard_function_value (type, NULL_TREE, NULL_TREE, false);
    if (GET_CODE (place) == PARALLEL)
      place = XEXP (XVECEXP (place, 0, 0), 0);
    return STACK_REG_P (place);
  }

  bool
  varies_local_calls_p () const override
  {
    return !TARGET_64BIT;
  }

  /* The assembler picks the lengths.  */
  bool
  pads_freely_p () const override
  {
    return true;
  }

  HARD_REG_SET
  preserved_by (const_tree fntype) const override
  {
    register_list list = { BX_REG, SI_REG, DI_REG };
    if (TARGET_64BIT && !microsoft_p (fntype))
      list = { BX_REG };
    if (TARGET_64BIT)
      list.insert (list.end (), { R12_REG, R13_REG, R14_REG, R15_REG });
    for (unsigned n = 6; n < 16 && microsoft_p (fntype); n++)
      list.push_back (GET_SSE_REGNO (n));
    if ((has_attribute_p (fntype, "preserve_none") && !microsoft_p (fntype))
        || has_attribute_p (fntype, "no_callee_saved_registers"))
      list.clear ();

    HARD_REG_SET preserved = {};
    for (unsigned regno : list)
      SET_HARD_REG_BIT (preserved, regno);
    return preserved;
  }

  void
  keep_preserving () const override
  {
    if (!hard_reg_set_empty_p (
            preserved_by (TREE_TYPE (current_function_decl))))
      save_registers_as_usual (cfun->machine);
  }

  register_list
  c_arguments () const override
  {
    if (!TARGET_64BIT || ix86_abi != SYSV_ABI)
      return {};
    return { DI_REG, SI_REG, DX_REG, CX_REG, R8_REG, R9_REG };
  }

  register_list
  preserve_none_arguments () const override
  {
    return { R12_REG, R13_REG, R14_REG, R15_REG, DI_REG, SI_REG };
  }

  /* Shifts want %rcx, division %rdx, and calls %rdi and %rsi.  */
  register_list
  usable_arguments () const override
  {
    return { BX_REG, R14_REG, R15_REG, R13_REG, R12_REG, R9_REG,
             R8_REG, DI_REG,  SI_REG,  DX_REG,  CX_REG };
  }

  bool
  other_convention_p (const_tree fntype) const override
  {
    for (const char *name : { "no_caller_saved_registers",
                              "no_callee_saved_registers", "interrupt" })
      if (has_attribute_p (fntype, name))
        return true;
    return microsoft_p (fntype);
  }

  int
  registers_taken (const CUMULATIVE_ARGS &state) const override
  {
    return state.regno;
  }

  void
  set_registers_taken (CUMULATIVE_ARGS &state, int count) const override
  {
    use_c_registers (state);
    state.regno = count;
    state.nregs = X86_64_REGPARM_MAX - count;
  }

  unsigned
  spare_register () const override
  {
    return DECL_STATIC_CHAIN (current_function_decl) ? R11_REG : R10_REG;
  }
};

machine_registration registration (new x86);

} // namespace
} // namespace cbc

#endif
