/* A chain that only jumped still sits directly on the frame of the function
   that started it.  To get back there it need only return, which costs no
   mispredicted branch:

     in the C function:    e.chain = stack pointer; g (args); return e.value;
     in __return:          if (e->chain == where our arguments begin) return;
                           goto unwinder (e);

   Both are added after inlining, to the calls that are still gotos by then. */

#include "gcc/gcc.h"

#include "gcc/emit.h"
#include "jump/environment.h"
#include "jump/layout.h"
#include "jump/marker.h"
#include "jump/target.h"
#include "machine/machine.h"
#include "segment.h"

namespace cbc
{
namespace
{

const char marker_name[] = "chain";

/* The first member of the environment at ADDRESS.  */
tree
chain_member (tree address)
{
  return build2 (MEM_REF, ptr_type_node, address, null_pointer_node);
}

/* The environment of the current function, or null if it is not needed.  */
tree
own_environment ()
{
  unsigned i;
  tree variable;
  FOR_EACH_LOCAL_DECL (cfun, i, variable)
    if (VAR_P (variable) && has_role_p (variable, role::environment))
      return variable;
  return NULL_TREE;
}

bool
unwinds_p (gcall *call)
{
  tree fndecl = gimple_call_fndecl (call);
  return fndecl && has_role_p (fndecl, role::unwinder);
}

/* The blocks from which the function can return without a landing.  */
std::set<basic_block>
returning_blocks ()
{
  std::vector<basic_block> pending = { EXIT_BLOCK_PTR_FOR_FN (cfun) };
  std::set<basic_block> found;
  while (!pending.empty ())
    {
      basic_block bb = pending.back ();
      pending.pop_back ();
      for (edge e : bb->preds)
        if (!(e->flags & EDGE_COMPLEX) && found.insert (e->src).second)
          pending.push_back (e->src);
    }
  return found;
}

/* Have START record its chain in the environment VARIABLE.  */
void
record_chain (gcall *start, tree variable)
{
  /* The whole chain was inlined, and ends in this activation's __return.  */
  tree address = build_fold_addr_expr (variable);
  if (unwinds_p (start)
      && operand_equal_p (gimple_call_arg (start, 0), address))
    {
      basic_block bb = gimple_bb (start);
      delete_statement (start);
      gimple_purge_dead_abnormal_call_edges (bb);
      gimple_purge_dead_eh_edges (bb);
      return;
    }

  /* The stack pointer is final only when the arguments have been pushed.  */
  disguise_target (start);
  update_stmt (start);
  edge after = find_fallthru_edge (gimple_bb (start)->succs);
  gasm *marker = build_marker (marker_name, 0, chain_member (address));
  if (stmt_ends_bb_p (start))
    emit_at_end (split_edge (after), marker, gimple_location (start));
  else
    emit_after (start, marker);
}

} // namespace

void
record_chains ()
{
  tree variable = own_environment ();
  if (!variable || !this_machine ().signature ())
    return;
  /* A plain return is no use where GCC does not expect one, or expects a
     result with it.  */
  std::set<basic_block> returning = returning_blocks ();
  for (gcall *start : calls_in (cfun, [&] (gcall *call) {
         return transfer_of (call) == transfer::environment_start
                && !gimple_call_builtin_p (call)
                && VOID_TYPE_P (gimple_call_return_type (call))
                && returning.count (gimple_bb (call));
       }))
    record_chain (start, variable);
}

void
store_chain_addresses ()
{
  consume_markers (marker_name, [] (rtx_insn *marker, long) {
    rtx slot = marker_output (marker);
    emit_insn_before (
        gen_move_insn (slot, gen_lowpart (GET_MODE (slot), stack_pointer_rtx)),
        call_before (marker));
  });
}

void
shortcut_unwinding (gcall *jump)
{
  if (!unwinds_p (jump))
    return;
  tree chain = emit_value (
      jump, chain_member (emit_value (jump, gimple_call_arg (jump, 0))));
  emit_return (branch_before (jump, EQ_EXPR, chain,
                              emit_incoming_address (jump),
                              profile_probability::very_likely ()),
               gimple_location (jump));
}

} // namespace cbc
