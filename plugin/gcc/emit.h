/* Small tools for writing GIMPLE in SSA form.  */

#ifndef CBC_GCC_EMIT_H
#define CBC_GCC_EMIT_H

namespace cbc
{

/* The function that VALUE is the address of, or null.  */
inline tree
addressed_function (tree value)
{
  return TREE_CODE (value) == ADDR_EXPR
                 && TREE_CODE (TREE_OPERAND (value, 0)) == FUNCTION_DECL
             ? TREE_OPERAND (value, 0)
             : NULL_TREE;
}

/* Whether the operand of a statement is memory, not a register or constant. */
inline bool
memory_operand_p (tree operand)
{
  return TREE_CODE (operand) != SSA_NAME && !is_gimple_min_invariant (operand);
}

/* Call VISIT on a pointer to each node of the tree at ROOT.  */
void for_each_node (tree *root, const std::function<void (tree *)> &visit);

/* Call VISIT on each statement of FUN, other than a PHI node.  */
void for_each_statement (function *fun,
                         const std::function<void (gimple *)> &visit);

/* Call VISIT on the base of each access to memory by STMT, and say whether it
   is a store.  */
void for_each_access (gimple *stmt,
                      const std::function<void (tree, bool)> &visit);

/* The instructions of the current function that jump to another function.  */
std::vector<rtx_insn *> sibling_calls ();

/* Insert STMT before BEFORE, at its source location.  */
void emit_before (gimple *before, gimple *stmt);

/* Likewise after AFTER, which must not end its block.  */
void emit_after (gimple *after, gimple *stmt);

/* Append STMT to BB, at LOC.  */
void emit_at_end (basic_block bb, gimple *stmt, location_t loc);

/* Evaluate EXPR before BEFORE into a new SSA name, or into a new variable if
   it is an aggregate, and return that.  */
tree emit_value (gimple *before, tree expr);

/* Like emit_value for a pointer or integer, hiding the value from GCC.  */
tree emit_opaque (gimple *before, tree expr);

/* An asm statement of TEXT that no memory access crosses, and that writes the
   memory OUTPUT if there is one.  */
gasm *build_barrier (const char *text, tree output = NULL_TREE);

/* The pattern of an instruction that is just the assembly TEXT.  */
rtx build_directive (const std::string &text);

/* The blocks that can be reached from FIRST, which comes first, before
   LAST.  */
std::vector<basic_block> blocks_between (basic_block first, basic_block last);

/* Start a new block at STMT, and return the edge into it.  */
edge split_before (gimple *stmt);

/* Just before STMT, leave for a new empty block if LEFT CODE RIGHT holds,
   which it does with probability TAKEN.  Return the block, which has no
   successor yet.  */
basic_block branch_before (gimple *stmt, tree_code code, tree left, tree right,
                           profile_probability taken);

/* End BB, which has no successor, with a return of VALUE at LOC.  */
void emit_return (basic_block bb, location_t loc, tree value = NULL_TREE);

/* Take the SSA name for the incoming value of PARAMETER away from it, and
   return that name for the caller to define; or null if there is none.  */
tree detach_parameter (tree parameter);

/* A copy of STMT that is ready to be inserted anywhere.  */
gimple *detached_copy (gimple *stmt);

std::vector<tree> call_arguments (const gcall *call);

/* A call like CALL, but with ARGUMENTS and no result, that is in no block.  */
gcall *call_with_arguments (gcall *call, const std::vector<tree> &arguments);

/* Put such a call in the place of CALL, with its result, and return it.  */
gcall *replace_arguments (gcall *call, const std::vector<tree> &arguments);

/* Delete STMT and what it defines.  */
void delete_statement (gimple *stmt);

/* Note that the current function was edited with these tools, and return the
   TODO flags that repair it.  */
unsigned finish_editing ();

} // namespace cbc

#endif
