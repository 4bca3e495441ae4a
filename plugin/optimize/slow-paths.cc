/* GCC keeps a value that lives across a call in a callee-saved register,
   however rare the call.  An interpreter's handler then saves and restores
   that register every time it runs.  So park such values in memory around the
   call instead:

     if (overflow)                 if (overflow)
       x = helper (x);       =>      { slot = pc; x = helper (x); pc = slot; }
     goto table[*pc] (pc, x);      goto table[*pc] (pc, x);

   With only the slow path needing a frame, shrink-wrapping moves that there
   too. */

#include "gcc/gcc.h"

#include "gcc/emit.h"
#include "gcc/flags.h"
#include "optimize/slow-paths.h"
#include "optimize/unit.h"
#include "params.h"
#include "segment.h"

namespace cbc
{
namespace
{

bool
real_call_p (gcall *call)
{
  return transfer_of (call) != transfer::jump && !gimple_call_internal_p (call)
         && !gimple_call_noreturn_p (call) && !gimple_call_tail_p (call)
         && !gimple_inexpensive_call_p (call);
}

/* Parking costs at each call what saving costs once.  */
bool
rare_p (const std::vector<gcall *> &calls)
{
  profile_count total = profile_count::zero ();
  for (gcall *call : calls)
    {
      if (stmt_ends_bb_p (call))
        return false;
      total += gimple_bb (call)->count;
    }
  return total < ENTRY_BLOCK_PTR_FOR_FN (cfun)->count;
}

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

/* The versions of the SSA names that are live at each point.  */
class liveness
{
public:
  liveness ();

  /* Just after STMT, or at the start of BB if STMT is null.  */
  std::set<unsigned> after (basic_block bb, gimple *stmt) const;

private:
  std::vector<std::set<unsigned>> m_entering;
};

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

/* GCC cannot give a parameter's incoming value a second definition, so have
   the body use a copy of it.  */
void
copy_parameters ()
{
  basic_block first
      = split_edge (single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (cfun)));
  for (tree p = DECL_ARGUMENTS (current_function_decl); p; p = DECL_CHAIN (p))
    if (tree name = detach_parameter (p))
      emit_at_end (
          first,
          gimple_build_assign (name, get_or_create_ssa_default_def (cfun, p)),
          UNKNOWN_LOCATION);
}

void
park (gcall *call, tree name, tree &slot)
{
  if (!slot)
    {
      slot = create_tmp_var (
          build_qualified_type (TREE_TYPE (name), TYPE_QUAL_VOLATILE));
      TREE_THIS_VOLATILE (slot) = TREE_SIDE_EFFECTS (slot) = 1;
    }
  emit_before (call, gimple_build_assign (slot, name));

  gassign *load = gimple_build_assign (make_ssa_name (TREE_TYPE (name)), slot);
  emit_after (call, load);
  tree unused = gimple_assign_lhs (load);
  create_new_def_for (name, load, gimple_assign_lhs_ptr (load));
  release_ssa_name (unused);
}

} // namespace

unsigned
confine_slow_paths (function *fun)
{
  if (!segment_p (fun->decl) || !wants_speed_p (fun->decl) || fun->calls_setjmp
      || fun->has_nonlocal_label || fun->has_forced_label_in_static
      || n_basic_blocks_for_fn (fun) > params.slow_path_blocks)
    return 0;
  std::vector<gcall *> calls = calls_in (fun, real_call_p);
  if (calls.empty () || !rare_p (calls))
    return 0;

  copy_parameters ();
  liveness live;
  std::vector<std::pair<gcall *, tree>> crossings;
  for (gcall *call : calls)
    for (unsigned version : live.after (gimple_bb (call), call))
      if (tree name = ssa_name (version);
          name != gimple_call_lhs (call)
          && !SSA_NAME_OCCURS_IN_ABNORMAL_PHI (name)
          && !ssa_undefined_value_p (name, false))
        crossings.emplace_back (call, name);

  std::map<tree, tree> slots;
  for (auto [call, name] : crossings)
    park (call, name, slots[name]);
  override_flag (param_max_grow_copy_bb_insns, params.slow_path_tail);
  return finish_editing ();
}

} // namespace cbc
