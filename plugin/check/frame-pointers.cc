/* A segment's frame is gone when its target starts, so this is an error:

     int local, *p = &local;
     goto f (p + 1);

   A forward data flow finds the places that point into the frame on every
   path.  A place is a local variable, or a member of one, that no pointer can
   change behind the analysis's back.  */

#include "gcc/gcc.h"

#include "check/frame-pointers.h"
#include "segment.h"

namespace cbc
{
namespace
{

/* Segments that only keep_segments_for_checking keeps.  */
std::set<unsigned> kept;

/* A variable or SSA name, and a bit offset in it.  */
using place = std::pair<tree, HOST_WIDE_INT>;

/* A pointer into OBJECT, a variable or a call of alloca.  */
struct frame_pointer
{
  tree object;
  bool pointer; /* False while it is kept as an integer.  */
};

using state = std::map<place, frame_pointer>;

/* What a value holds, by bit offset.  */
using contents = std::map<HOST_WIDE_INT, frame_pointer>;

bool
local_p (tree decl)
{
  return DECL_P (decl) && auto_var_in_fn_p (decl, current_function_decl)
         && TREE_CODE (decl) != LABEL_DECL;
}

/* The bits of a tracked variable that a reference may touch.  */
struct extent
{
  tree base = NULL_TREE; /* Null if the variable is not tracked.  */
  HOST_WIDE_INT begin = 0, end = HOST_WIDE_INT_MAX;
  bool exact = false;

  explicit extent (tree reference)
  {
    HOST_WIDE_INT size;
    bool reverse;
    tree found
        = get_ref_base_and_extent_hwi (reference, &begin, &size, &reverse);
    exact = found != NULL_TREE;
    if (exact)
      end = begin + size;
    else
      begin = 0, found = get_base_address (reference);
    if (TREE_CODE (found) == SSA_NAME
        || (local_p (found) && !TREE_ADDRESSABLE (found)))
      base = found;
  }
};

contents
contents_of (const state &now, tree value)
{
  if (TREE_CODE (value) == ADDR_EXPR)
    {
      tree base = get_base_address (TREE_OPERAND (value, 0));
      if (TREE_CODE (base) == MEM_REF)
        return contents_of (now, TREE_OPERAND (base, 0));
      return local_p (base) ? contents{ { 0, { base, true } } } : contents ();
    }

  contents result;
  if (!SSA_VAR_P (value) && !handled_component_p (value))
    return result;
  extent bits (value);
  if (bits.base && bits.exact)
    for (auto i = now.lower_bound ({ bits.base, bits.begin });
         i != now.lower_bound ({ bits.base, bits.end }); ++i)
      result[i->first.second - bits.begin] = i->second;
  return result;
}

contents
result_of (const state &now, gimple *stmt)
{
  if (gimple_alloca_call_p (stmt))
    return { { 0, { gimple_call_fndecl (stmt), true } } };
  if (!is_gimple_assign (stmt))
    return {};

  tree_code code = gimple_assign_rhs_code (stmt);
  bool offset
      = (code == PLUS_EXPR || code == MINUS_EXPR || code == BIT_AND_EXPR)
        && CONSTANT_CLASS_P (gimple_assign_rhs2 (stmt));
  if (!gimple_assign_single_p (stmt) && !CONVERT_EXPR_CODE_P (code)
      && code != POINTER_PLUS_EXPR && !offset)
    return {};
  contents result = contents_of (now, gimple_assign_rhs1 (stmt));
  if (CONVERT_EXPR_CODE_P (code) && !result.empty ())
    result[0].pointer = POINTER_TYPE_P (TREE_TYPE (gimple_assign_lhs (stmt)));
  return result;
}

void
store (state &now, tree reference, const contents &value)
{
  extent bits (reference);
  if (!bits.base)
    return;
  now.erase (now.lower_bound ({ bits.base, bits.begin }),
             now.lower_bound ({ bits.base, bits.end }));
  if (bits.exact)
    for (auto [offset, pointer] : value)
      now[{ bits.base, bits.begin + offset }] = pointer;
}

/* The gimplifier uses a temporary once, so the state need not grow with
   them.  */
tree
forget_temporary (tree *operand, int *, void *now)
{
  if (TREE_CODE (*operand) == SSA_NAME)
    static_cast<state *> (now)->erase ({ *operand, 0 });
  return NULL_TREE;
}

void
execute (state &now, gimple *stmt)
{
  if (auto *assembly = dyn_cast<gasm *> (stmt))
    for (unsigned i = 0; i < gimple_asm_noutputs (assembly); i++)
      store (now, TREE_VALUE (gimple_asm_output_op (assembly, i)), {});
  else if (tree lhs = gimple_get_lhs (stmt))
    store (now, lhs, result_of (now, stmt));
  for (unsigned i = 0; i < gimple_num_ops (stmt); i++)
    if (tree operand = gimple_op (stmt, i);
        operand
        && (TREE_CODE (operand) != SSA_NAME
            || SSA_NAME_DEF_STMT (operand) != stmt))
      walk_tree (gimple_op_ptr (stmt, i), forget_temporary, &now, nullptr);
}

/* Keep in KNOWN what also holds in INCOMING.  Return whether that changed. */
bool
meet (std::optional<state> &known, const state &incoming)
{
  if (!known)
    return known = incoming, true;
  size_t before = known->size ();
  for (auto i = known->begin (); i != known->end ();)
    i = incoming.count (i->first) ? std::next (i) : known->erase (i);
  return known->size () != before;
}

/* The state at the start of each block that can be reached.  */
std::vector<std::optional<state>>
solve (function *fun)
{
  std::vector<std::optional<state>> entering (last_basic_block_for_fn (fun));
  entering[ENTRY_BLOCK] = state ();
  std::set<int> pending = { ENTRY_BLOCK };
  while (!pending.empty ())
    {
      basic_block bb = BASIC_BLOCK_FOR_FN (fun, *pending.begin ());
      pending.erase (pending.begin ());
      state now = *entering[bb->index];
      for (gimple_stmt_iterator gsi = gsi_start_bb (bb); !gsi_end_p (gsi);
           gsi_next (&gsi))
        execute (now, gsi_stmt (gsi));
      edge e;
      edge_iterator ei;
      FOR_EACH_EDGE (e, ei, bb->succs)
        if (meet (entering[e->dest->index], now))
          pending.insert (e->dest->index);
    }
  return entering;
}

void
report (gcall *jump, tree object)
{
  location_t loc = gimple_location (jump);
  auto_diagnostic_group group;
  if (TREE_CODE (object) == FUNCTION_DECL || !DECL_NAME (object)
      || DECL_ARTIFICIAL (object))
    error_at (loc,
              "%<goto%> passes a pointer into the frame of %qD, whose "
              "lifetime ends with the jump",
              current_function_decl);
  else
    {
      error_at (loc,
                "%<goto%> passes a pointer to %qD, whose lifetime ends "
                "with the jump",
                object);
      inform (DECL_SOURCE_LOCATION (object), "declared here");
    }
}

void
check_jump (state now, gcall *jump)
{
  for (gimple_stmt_iterator gsi = gsi_start_bb (gimple_bb (jump));
       gsi_stmt (gsi) != jump; gsi_next (&gsi))
    execute (now, gsi_stmt (gsi));

  tree target = gimple_call_fndecl (jump);
  if (target && decl_function_context (target) == current_function_decl)
    error_at (
        gimple_location (jump),
        "%<goto%> to nested function %qD, whose lifetime ends with the jump",
        target);

  for (unsigned i = 0; i < gimple_call_num_args (jump); i++)
    for (auto [offset, held] : contents_of (now, gimple_call_arg (jump, i)))
      if (held.pointer)
        return report (jump, held.object);
}

} // namespace

void
keep_segments_for_checking ()
{
  cgraph_node *node;
  FOR_EACH_DEFINED_FUNCTION (node)
    if (segment_p (node->decl) && !node->force_output
        && !DECL_EXTERNAL (node->decl))
      {
        node->force_output = true;
        kept.insert (DECL_UID (node->decl));
      }
}

unsigned
check_frame_pointers (function *fun)
{
  if (kept.erase (DECL_UID (fun->decl)))
    cgraph_node::get (fun->decl)->force_output = false;
  if (!segment_p (fun->decl))
    return 0;

  std::vector<std::optional<state>> entering = solve (fun);
  for (gcall *jump : transfers_in (fun, transfer::jump))
    if (const std::optional<state> &now = entering[gimple_bb (jump)->index])
      check_jump (*now, jump);
  return 0;
}

} // namespace cbc
