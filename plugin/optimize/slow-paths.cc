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

#include "convention/convention.h"
#include "gcc/emit.h"
#include "gcc/flags.h"
#include "optimize/liveness.h"
#include "optimize/slow-paths.h"
#include "optimize/unit.h"
#include "params.h"
#include "segment.h"

namespace cbc
{
namespace
{

/* Parking costs at each call what saving costs once, and GCC's guess that a
   call is made less often than not is no ground to go by.  */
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
  return total < ENTRY_BLOCK_PTR_FOR_FN (cfun)->count.apply_scale (
             params.rare_percent, 100);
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
  if (calls.empty ())
    return 0;
  override_flag (param_max_grow_copy_bb_insns, params.slow_path_tail);
  /* Such a segment has its values in registers that the calls preserve.  */
  if (!rare_p (calls)
      || hard_reg_set_empty_p (preserved_by (TREE_TYPE (fun->decl))))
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
  return finish_editing ();
}

} // namespace cbc
