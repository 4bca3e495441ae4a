/* GCC guards an indirect call only for a target that takes half of its
   executions, and then drops the histogram.  The plugin keeps a copy as an
   attribute of the call's function type, which survives inlining and LTO:

     "cbc profile" (total, target, count, target, count, ...)  */

#include "gcc/gcc.h"

#include "chains/profile.h"
#include "gcc/emit.h"
#include "segment.h"

namespace cbc
{
namespace
{

const char attribute_name[] = "cbc profile";

void
keep_histogram (gcall *call, histogram_value histogram)
{
  tree numbers = NULL_TREE;
  auto append = [&] (gcov_type number) {
    numbers = tree_cons (NULL_TREE, build_int_cst (intDI_type_node, number),
                         numbers);
  };
  gcov_type target, count, total;
  for (unsigned i = 0; get_nth_most_common_value (nullptr, "goto", histogram,
                                                  &target, &count, &total, i);
       i++)
    {
      if (i == 0)
        append (total);
      append (target);
      append (count);
    }
  if (!numbers)
    return;
  tree type = gimple_call_fntype (call);
  gimple_call_set_fntype (
      call, build_type_attribute_variant (
                type, tree_cons (get_identifier (attribute_name),
                                 nreverse (numbers), TYPE_ATTRIBUTES (type))));
}

/* The function whose address VALUE is, or is a copy of; or null.  */
cgraph_node *
copied_address (tree value)
{
  if (TREE_CODE (value) == SSA_NAME
      && is_gimple_assign (SSA_NAME_DEF_STMT (value)))
    value = gimple_assign_rhs1 (SSA_NAME_DEF_STMT (value));
  tree fndecl = addressed_function (value);
  cgraph_node *node = fndecl ? cgraph_node::get (fndecl) : nullptr;
  return node ? node->ultimate_alias_target () : nullptr;
}

/* The profile_id of each function that a pointer was found not to be, on the
   way into BB.  */
std::set<int>
ruled_out_before (basic_block bb)
{
  std::set<int> targets;
  for (; single_pred_p (bb) && single_pred_edge (bb)->flags & EDGE_FALSE_VALUE;
       bb = single_pred (bb))
    {
      gimple *test = gsi_stmt (gsi_last_bb (single_pred (bb)));
      if (gimple_cond_code (test) != EQ_EXPR)
        break;
      for (tree side : { gimple_cond_lhs (test), gimple_cond_rhs (test) })
        if (cgraph_node *node = copied_address (side))
          targets.insert (node->profile_id);
    }
  return targets;
}

} // namespace

unsigned
keep_value_profiles (function *)
{
  cgraph_node *node;
  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
    if (function *fun = DECL_STRUCT_FUNCTION (node->decl);
        fun && VALUE_HISTOGRAMS (fun)
        && profile_status_for_fn (fun) == PROFILE_READ)
      for (gcall *jump : transfers_in (fun, transfer::jump))
        if (histogram_value histogram
            = gimple_histogram_value_of_type (fun, jump, HIST_TYPE_INDIR_CALL))
          keep_histogram (jump, histogram);
  return 0;
}

value_profile
value_profile_of (gcall *call)
{
  tree kept = lookup_attribute (attribute_name,
                                TYPE_ATTRIBUTES (gimple_call_fntype (call)));
  if (!kept)
    return {};
  tree rest = TREE_VALUE (kept);
  auto next = [&] {
    return int_cst_value (
        TREE_VALUE (std::exchange (rest, TREE_CHAIN (rest))));
  };

  std::set<int> ruled_out = ruled_out_before (gimple_bb (call));
  value_profile profile = { next (), {} };
  while (rest)
    {
      int target = next ();
      gcov_type count = next ();
      if (ruled_out.count (target))
        profile.total -= count;
      else if (count > 0)
        profile.counts.emplace_back (target, count);
    }
  return profile;
}

} // namespace cbc
