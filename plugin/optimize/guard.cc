/* A guard keeps the general jump as its other arm, so a wrong guess costs only
   time:

     goto p (x);    =>    if (p == f) goto f (x); else goto p (x);

   A segment that the dynamic linker may replace is compared by a local alias,
   which always names the body in this unit.  */

#include "gcc/gcc.h"

#include "gcc/emit.h"
#include "optimize/guard.h"
#include "tail.h"

namespace cbc
{
namespace
{

/* A declaration that is sure to name the body of SEGMENT in this unit.  */
tree
local_name (cgraph_node *segment)
{
  tree fndecl = interposable_p (segment)
                    ? segment->noninterposable_alias ()->decl
                    : segment->decl;
  TREE_ADDRESSABLE (fndecl) = 1;
  return fndecl;
}

/* Have a copy of JUMP run instead if LEFT equals RIGHT, and return it.  */
gcall *
copy_jump_if_equal (gcall *jump, tree left, tree right,
                    profile_probability likely)
{
  isolate_jump (jump);
  basic_block hit = branch_before (jump, EQ_EXPR, emit_value (jump, left),
                                   emit_value (jump, right), likely);
  auto *copy = as_a<gcall *> (detached_copy (jump));
  gimple_call_set_lhs (copy, NULL_TREE);
  emit_at_end (hit, copy, gimple_location (jump));
  for (gimple *clobber : clobbers_after (jump))
    emit_at_end (hit, detached_copy (clobber), gimple_location (clobber));
  return_result_of (copy);
  return copy;
}

} // namespace

bool
interposable_p (cgraph_node *node)
{
  return node->get_availability () < AVAIL_AVAILABLE;
}

bool
uncertain_target_p (const gcall *jump)
{
  tree fndecl = gimple_call_fndecl (jump);
  return !fndecl || interposable_p (cgraph_node::get (fndecl));
}

gcall *
guard_jump (gcall *jump, cgraph_node *segment, profile_probability likely)
{
  tree local = local_name (segment);
  tree pointer = gimple_call_fn (jump);
  gcall *direct = copy_jump_if_equal (
      jump, pointer,
      fold_convert (TREE_TYPE (pointer), build_fold_addr_expr (local)),
      likely);
  gimple_call_set_fndecl (direct, local);
  gimple_call_set_fntype (direct, TREE_TYPE (local));
  return direct;
}

tree
emit_binding_test (basic_block bb, const node_list &segments)
{
  auto address = [] (tree fndecl) {
    return fold_convert (pointer_sized_int_node,
                         build_fold_addr_expr (fndecl));
  };
  tree type = pointer_sized_int_node;
  tree difference = build_zero_cst (type);
  for (cgraph_node *segment : segments)
    difference = build2 (BIT_IOR_EXPR, type, difference,
                         build2 (BIT_XOR_EXPR, type, address (segment->decl),
                                 address (local_name (segment))));
  gimple_stmt_iterator gsi = gsi_last_bb (bb);
  return force_gimple_operand_gsi (&gsi, difference, true, NULL_TREE, false,
                                   GSI_NEW_STMT);
}

void
use_local_names (basic_block bb, const node_list &segments)
{
  auto rename = [&] (tree *operand) {
    for (cgraph_node *segment : segments)
      if (*operand && addressed_function (*operand) == segment->decl)
        *operand = build_fold_addr_expr (local_name (segment));
  };
  for (gphi_iterator gsi = gsi_start_phis (bb); !gsi_end_p (gsi);
       gsi_next (&gsi))
    for (unsigned i = 0; i < gimple_phi_num_args (gsi.phi ()); i++)
      rename (gimple_phi_arg_def_ptr (gsi.phi (), i));
  for (gimple_stmt_iterator gsi = gsi_start_bb (bb); !gsi_end_p (gsi);
       gsi_next (&gsi))
    for (unsigned i = 0; i < gimple_num_ops (gsi_stmt (gsi)); i++)
      rename (gimple_op_ptr (gsi_stmt (gsi), i));
}

gcall *
guard_binding (gcall *jump, tree test)
{
  return copy_jump_if_equal (jump, test, build_zero_cst (TREE_TYPE (test)),
                             profile_probability::very_likely ());
}

} // namespace cbc
