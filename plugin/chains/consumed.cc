/* Forwarding leaves the store of a continuation behind, as its memory is the
   program's:

     f->resume = k;  ...an inlined copy of k...  goto g->resume (g);

   Yet if nearly every goto after the store lies in such a copy and has let go
   of the object, the store has had its use.  Guarding for it would only add a
   path that spoils the loop.  */

#include "gcc/gcc.h"

#include "chains/consumed.h"
#include "chains/slot.h"
#include "gcc/emit.h"
#include "segment.h"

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

/* Whether the target of JUMP can still find the object that STORE writes to:
   by its name, by a pointer that is in memory, or by an argument.  */
bool
hands_on_p (gcall *jump, gassign *store)
{
  tree object = get_base_address (gimple_assign_lhs (store));
  if (TREE_CODE (object) != MEM_REF)
    return true;
  auto [base, offset] = split_pointer (TREE_OPERAND (object, 0));
  if (TREE_CODE (base) != SSA_NAME
      || gimple_assign_load_p (SSA_NAME_DEF_STMT (base)))
    return true;
  offset += int_cst_value (TREE_OPERAND (object, 1));
  for (tree argument : call_arguments (jump))
    if (split_pointer (argument) == std::pair (base, offset))
      return true;
  return false;
}

/* The segment whose address STMT stores, or null.  */
cgraph_node *
stored_segment (const gimple *stmt)
{
  return gimple_assign_single_p (stmt) && gimple_store_p (stmt)
             ? segment_named (addressed_function (gimple_assign_rhs1 (stmt)))
             : nullptr;
}

std::pair<cgraph_node *, location_t>
key_of (const gimple *store)
{
  return { stored_segment (store), LOCATION_LOCUS (gimple_location (store)) };
}

bool
consumed_p (gassign *store, const std::vector<gcall *> &jumps)
{
  cgraph_node *stored = stored_segment (store);
  profile_count after = profile_count::zero (), used = after;
  for (gcall *jump : jumps)
    if (dominated_by_p (CDI_DOMINATORS, gimple_bb (jump), gimple_bb (store)))
      {
        tree copy = enclosing_copy (jump, stored);
        after += gimple_bb (jump)->count;
        if (copy && copy != enclosing_copy (store, stored)
            && !hands_on_p (jump, store))
          used += gimple_bb (jump)->count;
      }
  /* A store in a loop is made many times for each goto.  */
  if (gimple_bb (store)->count > after)
    after = gimple_bb (store)->count;
  return used.nonzero_p ()
         && used.probability_in (after) > profile_probability::likely ();
}

} // namespace

consumed_stores::consumed_stores (const node_list &functions)
{
  for (cgraph_node *node : functions)
    {
      function *fun = DECL_STRUCT_FUNCTION (node->decl);
      std::vector<gassign *> stores;
      for_each_statement (fun, [&] (gimple *stmt) {
        if (stored_segment (stmt))
          stores.push_back (as_a<gassign *> (stmt));
      });
      if (stores.empty ())
        continue;
      std::vector<gcall *> jumps = calls_in (fun, chain_call_p);
      push_cfun (fun);
      calculate_dominance_info (CDI_DOMINATORS);
      for (gassign *store : stores)
        if (consumed_p (store, jumps))
          m_stores.insert (key_of (store));
      free_dominance_info (CDI_DOMINATORS);
      pop_cfun ();
    }
}

bool
consumed_stores::contains (const gassign *store) const
{
  return m_stores.count (key_of (store));
}

} // namespace cbc
