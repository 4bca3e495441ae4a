/* State of GCC's that the plugin borrows for purposes of its own.  Each loan
   stands beside the check that it is still safe.  */

#ifndef CBC_GCC_LOANS_H
#define CBC_GCC_LOANS_H

#include "gcc/flags.h"

namespace cbc
{

/* Two bits of a call statement, which GCC copies and streams with its own.  */
constexpr unsigned spare_call_shift = 14;
static_assert (last_call_flag < 1U << spare_call_shift);

inline unsigned
spare_call_bits (const gcall *call)
{
  return call->subcode >> spare_call_shift;
}

inline void
set_spare_call_bits (gcall *call, unsigned bits)
{
  call->subcode
      = zext_hwi (call->subcode, spare_call_shift) | bits << spare_call_shift;
  gcc_checking_assert (spare_call_bits (call) == bits);
}

/* A flag of a CALL_EXPR that the gimplifier carries over to its statement.
   Only Ada calls by descriptor.  */
inline void
set_spare_call_flag (tree call)
{
  gcc_assert (lang_GNU_C ());
  CALL_EXPR_BY_DESCRIPTOR (call) = 1;
}

inline bool
spare_call_flag_p (const_tree call)
{
  return CALL_EXPR_BY_DESCRIPTOR (call);
}

/* Clear that flag in CALL, and return whether it was set.  */
inline bool
take_spare_call_flag (gcall *call)
{
  bool set = gimple_call_by_descriptor_p (call);
  gimple_call_set_by_descriptor (call, false);
  return set;
}

/* Keep the register allocator off REGNO, or let it back on.  */
inline void
hide_register (unsigned regno, bool hidden)
{
  gcc_assert (bool (fixed_regs[regno]) != hidden
              && TEST_HARD_REG_BIT (ira_no_alloc_regs, regno) != hidden);
  fixed_regs[regno] = hidden;
  (hidden ? SET_HARD_REG_BIT : CLEAR_HARD_REG_BIT) (ira_no_alloc_regs, regno);
}

/* Have the prologue of the current function take REGNO for one that needs no
   saving.  What a callee preserves is on record elsewhere, and stays.  */
inline void
excuse_register (unsigned regno)
{
  gcc_assert (!reload_completed);
  override_flag (this_target_hard_regs->x_call_used_regs[regno], 1);
}

} // namespace cbc

#endif
