/* Forwarding leaves the store of a continuation behind, as its memory is the
   program's.  Yet if nearly every goto after the store lies in an inlined copy
   of that continuation and has popped its frame, the store has had its use.
   Guarding for it would only add a path that spoils the loop.  */

#include "gcc/gcc.h"

#include "optimize/consumed.h"
#include "optimize/slot.h"

namespace cbc
{
namespace
{

/* The innermost inlined copy of SEGMENT that holds STMT, or null.  */
tree
enclosing_copy (const gimple *stmt, const cgraph_node *segment)
{
  for (tree block = gimple_block (stmt); block && TREE_CODE (block) == BLOCK;
       block = BLOCK_SUPERCONTEXT (block))
    if (inlined_function_outer_scope_p (block)
        && block_ultimate_origin (block) == DECL_ORIGIN (segment->decl))
      return block;
  return NULL_TREE;
}

/* Whether STORE writes to a frame at some distance from a pointer, and JUMP
   passes on that same pointer.  */
bool
pops_frame_p (gcall *jump, gassign *store)
{
  tree frame = get_base_address (gimple_assign_lhs (store));
  if (TREE_CODE (frame) != MEM_REF)
    return false;
  auto [base, offset] = split_pointer (TREE_OPERAND (frame, 0));
  if (offset + int_cst_value (TREE_OPERAND (frame, 1)) == 0)
    return false;
  for (unsigned i = 0; i < gimple_call_num_args (jump); i++)
    if (split_pointer (gimple_call_arg (jump, i))
        == std::pair (base, HOST_WIDE_INT_0))
      return true;
  return false;
}

bool
consumed_p (const unit &owner, gassign *store,
            const std::vector<gcall *> &jumps)
{
  cgraph_node *stored = owner.continuation (gimple_assign_rhs1 (store));
  profile_count after = profile_count::zero (), used = after;
  for (gcall *jump : jumps)
    if (dominated_by_p (CDI_DOMINATORS, gimple_bb (jump), gimple_bb (store)))
      {
        tree copy = enclosing_copy (jump, stored);
        after += gimple_bb (jump)->count;
        if (copy && copy != enclosing_copy (store, stored)
            && pops_frame_p (jump, store))
          used += gimple_bb (jump)->count;
      }
  /* A store in a loop is made many times for each goto.  */
  if (gimple_bb (store)->count > after)
    after = gimple_bb (store)->count;
  return used.nonzero_p ()
         && used.probability_in (after) > profile_probability::likely ();
}

} // namespace

consumed_stores::consumed_stores (const unit &owner) : m_unit (owner)
{
  for (cgraph_node *node : owner.functions ())
    {
      function *fun = DECL_STRUCT_FUNCTION (node->decl);
      std::vector<gassign *> stores = owner.continuation_stores (fun);
      if (stores.empty ())
        continue;
      std::vector<gcall *> jumps = owner.chain_calls (fun);
      push_cfun (fun);
      calculate_dominance_info (CDI_DOMINATORS);
      for (gassign *store : stores)
        if (consumed_p (owner, store, jumps))
          m_stores.insert (key_of (store));
      free_dominance_info (CDI_DOMINATORS);
      pop_cfun ();
    }
}

consumed_stores::key
consumed_stores::key_of (const gassign *store) const
{
  return { m_unit.continuation (gimple_assign_rhs1 (store)),
           LOCATION_LOCUS (gimple_location (store)) };
}

bool
consumed_stores::contains (const gassign *store) const
{
  return m_stores.count (key_of (store));
}

} // namespace cbc
