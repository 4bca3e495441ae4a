/* GCC guessed how each segment branches before it knew that some gotos come
   back and some do not.  Once they are fused, a way out of the cycle is a loop
   exit, and so unlikely.  */

#include "gcc/gcc.h"

#include "gcc/flags.h"
#include "optimize/edit.h"
#include "optimize/loops.h"
#include "params.h"
#include "segment.h"

namespace cbc
{
namespace
{

std::set<unsigned> copying;

/* The blocks from which one of ENTRIES can be reached.  */
std::set<basic_block>
blocks_leading_to (std::vector<basic_block> entries)
{
  std::set<basic_block> found (entries.begin (), entries.end ());
  while (!entries.empty ())
    {
      basic_block bb = entries.back ();
      entries.pop_back ();
      edge e;
      edge_iterator ei;
      FOR_EACH_EDGE (e, ei, bb->preds)
        if (found.insert (e->src).second)
          entries.push_back (e->src);
    }
  return found;
}

void
discount_exits (basic_block bb, const std::set<basic_block> &cycle)
{
  profile_probability total = profile_probability::never ();
  for (edge e : *bb->succs)
    {
      if (!cycle.count (e->dest))
        e->probability = e->probability.apply_scale (1, params.exit_discount);
      total += e->probability;
    }
  if (total > profile_probability::never ())
    for (edge e : *bb->succs)
      e->probability /= total;
}

void
allow_copying (function *fun)
{
  std::vector<gcall *> jumps = calls_in (
      fun, [] (gcall *call) { return transfer_of (call) != transfer::call; });
  if (std::all_of (jumps.begin (), jumps.end (),
                   [] (gcall *jump) { return gimple_call_fndecl (jump); }))
    {
      /* An automaton: give the common runs of states their own branches.  */
      override_flag (flag_tracer, 1);
      override_flag (param_tracer_max_code_growth, params.copy_percent);
    }
  else if (!flag_unswitch_loops && params.unswitch_size)
    {
      /* Most guards test the same thing on every lap.  */
      override_flag (flag_unswitch_loops, 1);
      override_flag (param_max_unswitch_insns, params.unswitch_size);
    }
}

bool
passes_aggregates_p (function *fun)
{
  for (tree p = DECL_ARGUMENTS (fun->decl); p; p = DECL_CHAIN (p))
    if (AGGREGATE_TYPE_P (TREE_TYPE (p)))
      return true;
  return false;
}

} // namespace

void
shape_loops (const std::vector<basic_block> &entries)
{
  bool guessed = profile_status_for_fn (cfun) == PROFILE_GUESSED;
  std::set<basic_block> cycle = blocks_leading_to (entries);
  if (guessed && params.exit_discount)
    for (basic_block bb : cycle)
      if (EDGE_COUNT (bb->succs) > 1)
        discount_exits (bb, cycle);
  repair ();
  if (guessed)
    rebuild_frequencies ();

  /* A guard at the end of a loop makes it look rotated already, except while
     the arguments of the goto are still assigned after it.  */
  rotate_loops ();
  add_role (current_function_decl, role::fused);
}

void
choose_copying (unit &owner)
{
  for (cgraph_node *node : owner.functions ())
    if (params.copy_percent && has_role_p (node->decl, role::fused)
        && owner.spend (owner.size (node) * params.copy_percent / 100
                        + function_overhead))
      copying.insert (DECL_UID (node->decl));
}

unsigned
tune_function (function *fun)
{
  /* Vectors would undo the care that __return takes in copying its value.  */
  if (has_role_p (fun->decl, role::environment))
    override_flag (flag_tree_slp_vectorize, 0);
  if (!has_role_p (fun->decl, role::fused))
    return 0;
  /* Merging the tails of two states adds a jump, and confounds their
     branches.  */
  override_flag (flag_crossjumping, 0);
  if (copying.erase (DECL_UID (fun->decl)))
    allow_copying (fun);
  /* A struct that is rebuilt on the way out would be kept in vectors
   * throughout. */
  if (passes_aggregates_p (fun))
    override_flag (flag_tree_slp_vectorize, 0);
  return 0;
}

} // namespace cbc
