/* GCC puts statements between a call and the return: the ends of lifetimes,
   profile counters, and the exit hooks of -finstrument-functions and of
   ThreadSanitizer.  A goto never comes back, so they go first:

     f (x);                      local = {CLOBBER};
     local = {CLOBBER};    =>    exit_hook ();
     exit_hook ();               f (x);
     return;                     return;

   Other paths may share those statements, so they are copied.  Those that only
   carry the result to the return, or look at it, are left out.  */

#include "gcc/gcc.h"

#include "gcc/emit.h"
#include "segment.h"
#include "tail.h"

namespace cbc
{
namespace
{

/* Follows the one path from a goto to the end of its function.  */
class tail_walk
{
public:
  explicit tail_walk (gcall *jump) : m_jump (jump), m_place (jump)
  {
    if (tree result = gimple_call_lhs (jump))
      m_results.insert (get_base_address (result));
  }

  /* Copy the path, which starts with edge E, ahead of the goto.  Return
     whether it ends in a return.  */
  bool hoist_from (edge e);

  /* The copied clobbers that must follow the goto.  */
  std::vector<gimple *> trailing;

private:
  tree value_of (tree operand) const;
  bool touches_result_p (gimple *stmt) const;
  void enter (edge e);
  void hoist (gimple *stmt);
  void read_arguments ();
  edge hoist_detour (gcond *branch);
  edge successor (basic_block bb);

  gcall *m_jump;
  gimple *m_place;               /* Copies go before this.  */
  std::map<tree, tree> m_values; /* Of the SSA names set on the path.  */
  std::set<tree> m_results; /* What holds the result, or depends on it.  */
};

tree
tail_walk::value_of (tree operand) const
{
  auto found = m_values.find (operand);
  return found == m_values.end () ? operand : found->second;
}

bool
tail_walk::touches_result_p (gimple *stmt) const
{
  bool found = false;
  for (unsigned i = 0; i < gimple_num_ops (stmt); i++)
    for_each_node (gimple_op_ptr (stmt, i), [&] (tree *node) {
      found |= TREE_CODE (*node) == RESULT_DECL
               || m_results.count (value_of (*node));
    });
  return found;
}

void
tail_walk::enter (edge e)
{
  for (gphi_iterator gsi = gsi_start_phis (e->dest); !gsi_end_p (gsi);
       gsi_next (&gsi))
    if (!virtual_operand_p (PHI_RESULT (gsi.phi ())))
      m_values[PHI_RESULT (gsi.phi ())]
          = value_of (PHI_ARG_DEF_FROM_EDGE (gsi.phi (), e));
  e->dest->count -= gimple_bb (m_jump)->count;
}

bool
passes_p (gcall *jump, tree variable)
{
  for (unsigned i = 0; i < gimple_call_num_args (jump); i++)
    if (get_base_address (gimple_call_arg (jump, i)) == variable)
      return true;
  return false;
}

/* Whether JUMP passes memory by value through a pointer.  */
bool
passes_indirectly_p (gcall *jump)
{
  for (unsigned i = 0; i < gimple_call_num_args (jump); i++)
    if (REFERENCE_CLASS_P (get_base_address (gimple_call_arg (jump, i))))
      return true;
  return false;
}

/* What the copies store, such as poison, must not reach the arguments.  */
void
tail_walk::read_arguments ()
{
  for (unsigned i = 0; i < gimple_call_num_args (m_jump); i++)
    if (tree base = get_base_address (gimple_call_arg (m_jump, i));
        memory_operand_p (gimple_call_arg (m_jump, i))
        && (!DECL_P (base) || may_be_aliased (base)))
      gimple_call_set_arg (m_jump, i,
                           emit_value (m_jump, gimple_call_arg (m_jump, i)));
}

void
tail_walk::hoist (gimple *stmt)
{
  if (touches_result_p (stmt))
    {
      if (tree lhs = gimple_get_lhs (stmt))
        m_results.insert (get_base_address (lhs));
      return;
    }
  if (gimple_clobber_p (stmt))
    {
      tree variable = gimple_assign_lhs (stmt);
      if (!DECL_P (variable))
        return;
      if (passes_p (m_jump, variable)
          || (TREE_ADDRESSABLE (variable) && passes_indirectly_p (m_jump)))
        return trailing.push_back (detached_copy (stmt));
    }
  else if (!is_gimple_assign (stmt) && !is_gimple_call (stmt)
           && gimple_code (stmt) != GIMPLE_ASM)
    return;
  else
    read_arguments ();

  gimple *copy = detached_copy (stmt);
  if (auto *call = dyn_cast<gcall *> (copy))
    {
      gimple_call_set_ctrl_altering (call, false);
      gimple_call_set_tail (call, false);
    }
  emit_before (m_place, copy);

  ssa_op_iter iter;
  use_operand_p use;
  FOR_EACH_SSA_USE_OPERAND (use, copy, iter, SSA_OP_USE)
  SET_USE (use, unshare_expr (value_of (USE_FROM_PTR (use))));
  def_operand_p def;
  FOR_EACH_SSA_DEF_OPERAND (def, copy, iter, SSA_OP_DEF)
  {
    tree old = DEF_FROM_PTR (def);
    SSA_NAME_DEF_STMT (old) = stmt;
    SET_DEF (def, m_values[old] = copy_ssa_name (old, copy));
    if (gimple_assign_single_p (copy)
        && !memory_operand_p (gimple_assign_rhs1 (copy)))
      m_values[old] = gimple_assign_rhs1 (copy);
  }
  update_stmt (copy);
}

/* If one arm of BRANCH is a single block that traps, or that rejoins the other
   arm, copy the two and return the other arm.  */
edge
tail_walk::hoist_detour (gcond *branch)
{
  for (int i : { 0, 1 })
    {
      edge detour = EDGE_SUCC (gimple_bb (branch), i);
      edge main = EDGE_SUCC (gimple_bb (branch), !i);
      basic_block join = main->dest;
      if (empty_block_p (join) && single_succ_p (join))
        join = single_succ (join);
      edge back = find_fallthru_edge (detour->dest->succs);
      if (back ? back->dest != join : EDGE_COUNT (detour->dest->succs) != 0)
        continue;

      read_arguments ();
      tree_code code = gimple_cond_code (branch);
      basic_block side
          = branch_before (m_jump,
                           detour->flags & EDGE_TRUE_VALUE
                               ? code
                               : invert_tree_comparison (code, false),
                           value_of (gimple_cond_lhs (branch)),
                           value_of (gimple_cond_rhs (branch)),
                           profile_probability::unlikely ());
      emit_at_end (side, m_place = gimple_build_nop (), UNKNOWN_LOCATION);
      enter (detour);
      for (gimple_stmt_iterator gsi = gsi_start_bb (detour->dest);
           !gsi_end_p (gsi); gsi_next (&gsi))
        hoist (gsi_stmt (gsi));
      delete_statement (std::exchange (m_place, m_jump));
      if (back)
        make_single_succ_edge (side, gimple_bb (m_jump), EDGE_FALLTHRU);
      return main;
    }
  return nullptr;
}

/* The edge on which the path leaves BB, or null if it ends there.  A branch
   that ends a try-finally is on a known value.  */
edge
tail_walk::successor (basic_block bb)
{
  gimple *last = gsi_stmt (gsi_last_nondebug_bb (bb));
  tree value;
  /* A sanitizer tests the result.  */
  if (safe_dyn_cast<gcond *> (last) && touches_result_p (last))
    value = boolean_false_node;
  else if (auto *branch = safe_dyn_cast<gcond *> (last))
    value = fold_binary (gimple_cond_code (branch), boolean_type_node,
                         value_of (gimple_cond_lhs (branch)),
                         value_of (gimple_cond_rhs (branch)));
  else if (auto *table = safe_dyn_cast<gswitch *> (last))
    value = value_of (gimple_switch_index (table));
  else if (last && gimple_code (last) == GIMPLE_RETURN)
    return single_succ_edge (bb);
  else
    return find_fallthru_edge (bb->succs);

  edge taken = value ? find_taken_edge (bb, value) : nullptr;
  if (!taken && is_a<gcond *> (last))
    taken = hoist_detour (as_a<gcond *> (last));
  if (!taken)
    refuse_jump (gimple_location (m_jump),
                 "an option has added a branch after each call");
  return taken;
}

bool
tail_walk::hoist_from (edge e)
{
  for (; e && e->dest != EXIT_BLOCK_PTR_FOR_FN (cfun); e = successor (e->dest))
    {
      enter (e);
      for (gimple_stmt_iterator gsi = gsi_start_bb (e->dest); !gsi_end_p (gsi);
           gsi_next (&gsi))
        {
          gimple *stmt = gsi_stmt (gsi);
          if (is_gimple_call (stmt) && gimple_call_noreturn_p (stmt))
            return false;
          hoist (stmt);
        }
    }
  return e != nullptr;
}

/* The name that JUMP had for its result may still have uses in dead code, so
   it cannot be released.  But LTO must not find it defined.  */
void
set_result (gcall *jump, tree result)
{
  if (tree old = gimple_call_lhs (jump); old && TREE_CODE (old) == SSA_NAME)
    SSA_NAME_DEF_STMT (old) = gimple_build_nop ();
  gimple_call_set_lhs (jump, result);
}

} // namespace

bool
isolate_jump (gcall *jump)
{
  basic_block bb = gimple_bb (jump);
  if (!stmt_ends_bb_p (jump) && gsi_stmt (gsi_last_bb (bb)) != jump)
    split_block (bb, jump);

  tail_walk walk (jump);
  bool returned = walk.hoist_from (find_fallthru_edge (bb->succs));
  bb = gimple_bb (jump);
  while (EDGE_COUNT (bb->succs))
    remove_edge (EDGE_SUCC (bb, 0));
  remove_stmt_from_eh_lp (jump);
  gimple_call_set_ctrl_altering (jump, false);

  for (gimple *clobber : walk.trailing)
    emit_at_end (bb, clobber, gimple_location (clobber));
  return_result_of (jump);
  return returned;
}

void
return_result_of (gcall *jump)
{
  tree own = DECL_RESULT (current_function_decl);
  tree type = gimple_call_return_type (jump), result = NULL_TREE;
  if (!VOID_TYPE_P (TREE_TYPE (own)) && !gimple_call_noreturn_p (jump)
      && useless_type_conversion_p (TREE_TYPE (own), type))
    {
      result = gimple_call_lhs (jump);
      if (aggregate_value_p (own, current_function_decl))
        result = own;
      else if (!is_gimple_reg_type (type))
        result = create_tmp_var (TYPE_MAIN_VARIANT (type));
      else if (!result || TREE_CODE (result) != SSA_NAME)
        result = make_ssa_name (TYPE_MAIN_VARIANT (type));
    }
  set_result (jump, result);
  gimple_call_set_return_slot_opt (jump, false);
  update_stmt (jump);
  emit_return (gimple_bb (jump), gimple_location (jump), result);
}

void
drop_result_of (gcall *jump)
{
  auto *leave = as_a<greturn *> (gsi_stmt (gsi_last_bb (gimple_bb (jump))));
  gimple_return_set_retval (leave, NULL_TREE);
  update_stmt (leave);
  set_result (jump, NULL_TREE);
}

std::vector<gimple *>
clobbers_after (gcall *jump)
{
  std::vector<gimple *> clobbers;
  gimple_stmt_iterator gsi = gsi_for_stmt (jump);
  for (gsi_next (&gsi); gimple_clobber_p (gsi_stmt (gsi)); gsi_next (&gsi))
    clobbers.push_back (gsi_stmt (gsi));
  return clobbers;
}

unsigned
isolate_jumps (function *fun)
{
  if (!segment_p (fun->decl))
    return 0;

  /* Gotos may yet become loops, and ThreadSanitizer enters a function only
     once.  Without these it puts an exit before each return that is left.  */
  for (gcall *exit : calls_in (fun, [] (gcall *call) {
         return gimple_call_internal_p (call, IFN_TSAN_FUNC_EXIT);
       }))
    delete_statement (exit);

  free_dominance_info (CDI_DOMINATORS);
  for (gcall *jump : transfers_in (fun, transfer::jump))
    if (!gimple_call_noreturn_p (jump) && !TREE_THIS_VOLATILE (fun->decl))
      isolate_jump (jump);
  return finish_editing ();
}

} // namespace cbc
