/* Which values live across a function's calls.  */

#include "gcc/gcc.h"

#include "optimize/liveness.h"
#include "segment.h"

namespace cbc
{
namespace
{

void
step_back (std::set<unsigned> &live, gimple *stmt)
{
  tree name;
  ssa_op_iter iter;
  FOR_EACH_SSA_TREE_OPERAND (name, stmt, iter, SSA_OP_DEF)
    live.erase (SSA_NAME_VERSION (name));
  if (!is_gimple_debug (stmt))
    FOR_EACH_SSA_TREE_OPERAND (name, stmt, iter, SSA_OP_USE)
      live.insert (SSA_NAME_VERSION (name));
}

} // namespace

bool
real_call_p (gcall *call)
{
  return transfer_of (call) != transfer::jump && !gimple_call_internal_p (call)
         && !gimple_call_noreturn_p (call) && !gimple_call_tail_p (call)
         && !gimple_inexpensive_call_p (call);
}

liveness::liveness () : m_entering (last_basic_block_for_fn (cfun))
{
  for (bool changed = true; std::exchange (changed, false);)
    {
      basic_block bb;
      FOR_EACH_BB_REVERSE_FN (bb, cfun)
        {
          std::set<unsigned> live = after (bb, nullptr);
          changed |= live != m_entering[bb->index];
          m_entering[bb->index] = std::move (live);
        }
    }
}

std::set<unsigned>
liveness::after (basic_block bb, gimple *stmt) const
{
  std::set<unsigned> live;
  edge e;
  edge_iterator ei;
  FOR_EACH_EDGE (e, ei, bb->succs)
    {
      std::set<unsigned> there = m_entering[e->dest->index];
      for (gphi_iterator gsi = gsi_start_phis (e->dest); !gsi_end_p (gsi);
           gsi_next (&gsi))
        {
          there.erase (SSA_NAME_VERSION (PHI_RESULT (gsi.phi ())));
          if (tree value = PHI_ARG_DEF_FROM_EDGE (gsi.phi (), e);
              TREE_CODE (value) == SSA_NAME && !virtual_operand_p (value))
            live.insert (SSA_NAME_VERSION (value));
        }
      live.merge (there);
    }
  for (gimple_stmt_iterator gsi = gsi_last_bb (bb);
       !gsi_end_p (gsi) && gsi_stmt (gsi) != stmt; gsi_prev (&gsi))
    step_back (live, gsi_stmt (gsi));
  return live;
}

} // namespace cbc
