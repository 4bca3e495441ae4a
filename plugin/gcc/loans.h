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

/* Whether SYMBOL goes into just one partition, in any order, and is in no
   comdat group.  */
inline bool
can_share_partition_p (symtab_node *symbol)
{
  return symbol->get_partitioning_class () == SYMBOL_PARTITION
         && !symbol->alias && !symbol->no_reorder
         && !DECL_COMDAT (symbol->decl) && !symbol->get_comdat_group ()
         && !symbol->same_comdat_group
         && !(is_a<cgraph_node *> (symbol)
              && as_a<cgraph_node *> (symbol)->thunk);
}

/* Have LTO put SYMBOLS into one partition.  It does so for the ring of a
   comdat group, and streams the ring only if the group has a name.  GCC's
   verifier would miss that name, so it has its last run in this process
   here.  */
inline void
share_partition (const std::vector<symtab_node *> &symbols)
{
  gcc_assert (flag_wpa);
  symtab_node::checking_verify_symtab_nodes ();
  flag_checking = 0;
  symtab_node *previous = symbols.back ();
  for (symtab_node *symbol : symbols)
    {
      gcc_assert (!symbol->get_comdat_group ()
                  && !previous->same_comdat_group);
      std::exchange (previous, symbol)->same_comdat_group = symbol;
    }
}

} // namespace cbc

#endif
