/* AArch64.  */

#include "gcc/gcc.h"

#include "machine/machine.h"

#ifdef TARGET_SVE

namespace cbc
{
namespace
{

register_list
from_to (unsigned first, unsigned last, register_list list = {})
{
  for (unsigned regno = first; regno <= last; regno++)
    list.push_back (regno);
  return list;
}

class aarch64 : public machine
{
  const area_signature *
  signature () const override
  {
    /* movk xzr, #0xcbc0; movk xzr, #0xa000; movk xzr, #0xcbc1 */
    static const area_signature words
        = { ".inst", 0xf299781f, 0xf294001f, 1 << 5, 0xf299783f, 0xd4200000 };
    return BYTES_BIG_ENDIAN ? nullptr : &words;
  }

  /* GCC counts an instruction for each line.  */
  const char *
  call_alignment () const override
  {
    return ".p2align 4\n\n";
  }

  /* The pointer to the shadow call stack.  */
  register_list
  forgotten_by_longjmp () const override
  {
    if (fixed_regs[R18_REGNUM] && !global_regs[R18_REGNUM])
      return { R18_REGNUM };
    return {};
  }

  /* Of the vector registers, C preserves only a part.  */
  HARD_REG_SET
  preserved_by (const_tree fntype) const override
  {
    return ~fntype_abi (fntype).full_reg_clobbers ();
  }

  register_list
  c_arguments () const override
  {
    return from_to (R0_REGNUM, R7_REGNUM);
  }

  register_list
  preserve_none_arguments () const override
  {
    return from_to (R0_REGNUM, R7_REGNUM, from_to (R20_REGNUM, R28_REGNUM));
  }

  register_list
  usable_arguments () const override
  {
    return from_to (R0_REGNUM, R7_REGNUM, from_to (R19_REGNUM, R28_REGNUM));
  }

  bool
  other_convention_p (const_tree fntype) const override
  {
    return fntype_abi (fntype).id () == ARM_PCS_SIMD
           || fntype_abi (fntype).id () == ARM_PCS_SVE;
  }

  bool
  trial_count_p (const CUMULATIVE_ARGS &state) const override
  {
    return state.silent_p;
  }

  int
  registers_taken (const CUMULATIVE_ARGS &state) const override
  {
    return state.aapcs_ncrn;
  }

  void
  set_registers_taken (CUMULATIVE_ARGS &state, int count) const override
  {
    if (!state.aapcs_arg_processed)
      state.aapcs_ncrn = state.aapcs_nextncrn = count;
  }
};

machine_registration registration (new aarch64);

} // namespace
} // namespace cbc

#endif
