/* Where paths join just before an indirect goto, each may know the target
   although the join does not:

     if (c) sp->next = k;          if (c) { sp->next = k; goto sp->next (); }
     goto sp->next ();       =>    goto sp->next ();

   Copies that stay indirect are at least predicted each on its own.  */

#include "gcc/gcc.h"

#include "optimize/split.h"
#include "params.h"
#include "segment.h"

namespace cbc
{
namespace
{

void
copy_for_edge (edge e)
{
  duplicate_block (e->dest, e, e->src);
  flush_pending_stmts (e);
}

} // namespace

int
split_indirect_jumps (int allowance)
{
  int added = 0;
  initialize_original_copy_tables ();
  for (gcall *jump : transfers_in (cfun, transfer::jump))
    {
      basic_block bb = gimple_bb (jump);
      unsigned paths = EDGE_COUNT (bb->preds);
      if (gimple_call_fndecl (jump) || paths < 2
          || paths > unsigned (params.split_paths) || bb_has_abnormal_pred (bb)
          || !find_edge (bb, EXIT_BLOCK_PTR_FOR_FN (cfun)))
        continue;
      int size = estimate_num_insns_seq (bb_seq (bb), &eni_size_weights);
      if (size > params.split_size
          || added + size * int (paths - 1) > allowance
          || !can_duplicate_block_p (bb))
        continue;
      for (; !single_pred_p (bb); added += size)
        copy_for_edge (EDGE_PRED (bb, 0));
    }
  free_original_copy_tables ();
  return added;
}

} // namespace cbc
