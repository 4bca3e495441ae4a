/* Small tools for writing GIMPLE in SSA form.  */

#include "gcc/gcc.h"

#include "gcc/emit.h"

namespace cbc
{
namespace
{

/* The operand list of an asm statement that holds VALUE alone.  */
vec<tree, va_gc> *
asm_operand (const char *constraint, tree value)
{
  tree text = build_string (strlen (constraint) + 1, constraint);
  vec<tree, va_gc> *operands = nullptr;
  vec_safe_push (operands, value ? build_tree_list (
                               build_tree_list (NULL_TREE, text), value)
                                 : build_tree_list (NULL_TREE, text));
  return operands;
}

} // namespace

void
for_each_node (tree *root, const std::function<void (tree *)> &visit)
{
  using visitor = std::function<void (tree *)>;
  walk_tree_without_duplicates (
      root,
      [] (tree *node, int *, void *data) {
        (*static_cast<visitor *> (data)) (node);
        return NULL_TREE;
      },
      const_cast<visitor *> (&visit));
}

void
for_each_statement (function *fun, const std::function<void (gimple *)> &visit)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    for (gimple_stmt_iterator gsi = gsi_start_bb (bb); !gsi_end_p (gsi);
         gsi_next (&gsi))
      visit (gsi_stmt (gsi));
}

void
for_each_access (gimple *stmt, const std::function<void (tree, bool)> &visit)
{
  using visitor = std::function<void (tree, bool)>;
  walk_stmt_load_store_ops (
      stmt, const_cast<visitor *> (&visit),
      [] (gimple *, tree base, tree, void *data) {
        return (*static_cast<visitor *> (data)) (base, false), false;
      },
      [] (gimple *, tree base, tree, void *data) {
        return (*static_cast<visitor *> (data)) (base, true), false;
      });
}

std::vector<rtx_insn *>
sibling_calls ()
{
  std::vector<rtx_insn *> calls;
  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    if (CALL_P (insn) && SIBLING_CALL_P (insn))
      calls.push_back (insn);
  return calls;
}

void
emit_before (gimple *before, gimple *stmt)
{
  gimple_stmt_iterator gsi = gsi_for_stmt (before);
  if (!gimple_has_location (stmt))
    gimple_set_location (stmt, gimple_location (before));
  gsi_insert_before (&gsi, stmt, GSI_SAME_STMT);
}

void
emit_after (gimple *after, gimple *stmt)
{
  gimple_stmt_iterator gsi = gsi_for_stmt (after);
  gimple_set_location (stmt, gimple_location (after));
  gsi_insert_after (&gsi, stmt, GSI_SAME_STMT);
}

void
emit_at_end (basic_block bb, gimple *stmt, location_t loc)
{
  gimple_stmt_iterator gsi = gsi_last_bb (bb);
  gimple_set_location (stmt, loc);
  gsi_insert_after (&gsi, stmt, GSI_NEW_STMT);
}

tree
emit_value (gimple *before, tree expr)
{
  tree type = TYPE_MAIN_VARIANT (TREE_TYPE (expr));
  tree value = is_gimple_reg_type (type) ? make_ssa_name (type)
                                         : create_tmp_var (type);
  gimple_stmt_iterator gsi = gsi_for_stmt (before);
  expr = unshare_expr (expr);
  if (is_gimple_reg_type (type))
    expr = force_gimple_operand_gsi (&gsi, expr, false, NULL_TREE, true,
                                     GSI_SAME_STMT);
  emit_before (before, gimple_build_assign (value, expr));
  return value;
}

tree
emit_opaque (gimple *before, tree expr)
{
  tree known = emit_value (before, expr);
  tree hidden = make_ssa_name (TREE_TYPE (known));
  gasm *stmt
      = gimple_build_asm_vec ("", asm_operand ("0", known),
                              asm_operand ("=r", hidden), nullptr, nullptr);
  SSA_NAME_DEF_STMT (hidden) = stmt;
  emit_before (before, stmt);
  return hidden;
}

gasm *
build_barrier (const char *text, tree output)
{
  gasm *stmt = gimple_build_asm_vec (
      text, nullptr, output ? asm_operand ("=m", output) : nullptr,
      asm_operand ("memory", NULL_TREE), nullptr);
  gimple_asm_set_volatile (stmt, true);
  return stmt;
}

rtx
build_directive (const std::string &text)
{
  rtx code = gen_rtx_ASM_INPUT_loc (VOIDmode, ggc_strdup (text.c_str ()),
                                    BUILTINS_LOCATION);
  MEM_VOLATILE_P (code) = 1;
  return code;
}

std::vector<basic_block>
blocks_between (basic_block first, basic_block last)
{
  std::vector<basic_block> blocks = { first };
  std::set<basic_block> seen = { first, last };
  for (size_t i = 0; i < blocks.size (); i++)
    {
      edge e;
      edge_iterator ei;
      FOR_EACH_EDGE (e, ei, blocks[i]->succs)
        if (seen.insert (e->dest).second)
          blocks.push_back (e->dest);
    }
  return blocks;
}

edge
split_before (gimple *stmt)
{
  gimple_stmt_iterator gsi = gsi_for_stmt (stmt);
  gsi_prev (&gsi);
  return gsi_end_p (gsi) ? split_block_after_labels (gimple_bb (stmt))
                         : split_block (gimple_bb (stmt), gsi_stmt (gsi));
}

basic_block
branch_before (gimple *stmt, tree_code code, tree left, tree right,
               profile_probability taken)
{
  edge stay = split_before (stmt);
  emit_at_end (stay->src,
               gimple_build_cond (code, left, right, NULL_TREE, NULL_TREE),
               gimple_location (stmt));
  basic_block side = create_empty_bb (stay->src);
  add_bb_to_loop (side, stay->src->loop_father);
  edge leave = make_edge (stay->src, side, EDGE_TRUE_VALUE);
  leave->probability = taken;
  side->count = leave->count ();
  stay->flags = EDGE_FALSE_VALUE;
  stay->probability = taken.invert ();
  stay->dest->count = stay->count ();
  return side;
}

void
emit_return (basic_block bb, location_t loc, tree value)
{
  emit_at_end (bb, gimple_build_return (value), loc);
  make_single_succ_edge (bb, EXIT_BLOCK_PTR_FOR_FN (cfun), 0);
}

tree
detach_parameter (tree parameter)
{
  tree name = is_gimple_reg (parameter) ? ssa_default_def (cfun, parameter)
                                        : NULL_TREE;
  if (name)
    {
      set_ssa_default_def (cfun, parameter, NULL_TREE);
      SSA_NAME_IS_DEFAULT_DEF (name) = 0;
    }
  return name;
}

gimple *
detached_copy (gimple *stmt)
{
  gimple *copy = gimple_copy (stmt);
  if (gimple_has_mem_ops (copy))
    {
      gimple_set_vdef (copy, NULL_TREE);
      gimple_set_vuse (copy, NULL_TREE);
    }
  return copy;
}

std::vector<tree>
call_arguments (const gcall *call)
{
  std::vector<tree> arguments;
  for (unsigned i = 0; i < gimple_call_num_args (call); i++)
    arguments.push_back (gimple_call_arg (call, i));
  return arguments;
}

gcall *
call_with_arguments (gcall *call, const std::vector<tree> &arguments)
{
  auto_vec<tree> copies;
  for (tree argument : arguments)
    copies.safe_push (unshare_expr (argument));
  gcall *copy = gimple_build_call_vec (gimple_call_fn (call), copies);
  gimple_call_copy_flags (copy, call);
  gimple_call_set_fntype (copy, gimple_call_fntype (call));
  gimple_call_set_chain (copy, gimple_call_chain (call));
  gimple_set_location (copy, gimple_location (call));
  return copy;
}

gcall *
replace_arguments (gcall *call, const std::vector<tree> &arguments)
{
  gcall *copy = call_with_arguments (call, arguments);
  gimple_call_set_lhs (copy, gimple_call_lhs (call));
  gimple_move_vops (copy, call);
  gimple_stmt_iterator gsi = gsi_for_stmt (call);
  gsi_replace (&gsi, copy, true);
  return copy;
}

void
delete_statement (gimple *stmt)
{
  gimple_stmt_iterator gsi = gsi_for_stmt (stmt);
  unlink_stmt_vdef (stmt);
  gsi_remove (&gsi, true);
  release_defs (stmt);
}

unsigned
finish_editing ()
{
  free_dominance_info (CDI_DOMINATORS);
  free_dominance_info (CDI_POST_DOMINATORS);
  loops_state_set (LOOPS_NEED_FIXUP);
  mark_virtual_operands_for_renaming (cfun);
  return TODO_cleanup_cfg | TODO_update_ssa;
}

} // namespace cbc
