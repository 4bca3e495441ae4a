/* Pointers are followed through copies, memory, arguments and results, without
   regard to control flow:

     p = q;        p and q are one pool
     p = *q;       p is a cell of q
     r = p (a);    r and a are cells of the frame of p

   Programs depend on the answers, so whatever has no rule here is exposed: it
   joins the outside.  Only a comparison may use a pointer and leave no
   trace.  */

#include "gcc/gcc.h"

#include "chains/flow.h"
#include "gcc/emit.h"
#include "params.h"

namespace cbc
{
namespace
{

constexpr pool_set::handle none = pool_set::none, outside = pool_set::outside;

/* The cell of a frame that comes before the arguments.  */
constexpr int result_cell = -1;

HOST_WIDE_INT
word_size () { return POINTER_SIZE_UNITS; }

/* Whether something other than the unit's GIMPLE may name SYMBOL.  */
bool
visible_p (symtab_node *symbol)
{
  tree decl = symbol->decl;
  return TREE_PUBLIC (decl) || DECL_EXTERNAL (decl) || DECL_PRESERVE_P (decl)
         || symbol->externally_visible || symbol->force_output
         || symbol->used_from_other_partition || symbol->in_other_partition
         || !symbol->definition || symbol->alias || symbol->ifunc_resolver
         || (symbol->get_section () && !symbol->implicit_section);
}

/* Whether NODE may be entered, or read its arguments, in some unusual way.  */
bool
unusual_entry_p (cgraph_node *node)
{
  tree decl = node->decl;
  return DECL_STATIC_CONSTRUCTOR (decl) || DECL_STATIC_DESTRUCTOR (decl)
         || DECL_STATIC_CHAIN (decl) || DECL_FUNCTION_VERSIONED (decl)
         || stdarg_p (TREE_TYPE (decl))
         || lookup_attribute ("noipa", DECL_ATTRIBUTES (decl));
}

/* Whether the contents of the variable, parameter or result DECL are worth
   following, and can be.  */
bool
followed_p (tree decl)
{
  return holds_pointer_p (TREE_TYPE (decl)) && !TREE_THIS_VOLATILE (decl)
         && !(VAR_P (decl) && DECL_HARD_REGISTER (decl));
}

/* Whether SYMBOL and everything that refers to it are among those READ.  An
   alias never is.  */
bool
fully_read_p (symtab_node *symbol,
              const std::unordered_set<const symtab_node *> &read)
{
  ipa_ref *reference;
  for (unsigned i = 0; symbol->iterate_referring (i, reference); i++)
    if (!read.count (reference->referring))
      return false;
  if (auto *node = dyn_cast<cgraph_node *> (symbol))
    for (cgraph_edge *edge = node->callers; edge; edge = edge->next_caller)
      if (!read.count (edge->caller))
        return false;
  return read.count (symbol);
}

} // namespace

pointer_flow::handle
pointer_flow::pool_for (tree key)
{
  auto [entry, added] = m_known.emplace (key, outside);
  /* A global without a node would escape the constructor's last check.  */
  if (added
      && (!VAR_OR_FUNCTION_DECL_P (key) || auto_var_p (key)
          || symtab_node::get (key)))
    entry->second = m_pools.add ();
  return entry->second;
}

/* Put everything that OPERAND mentions within reach of the outside.  */
void
pointer_flow::expose (tree operand)
{
  for_each_node (&operand, [this] (tree *node) {
    if (TREE_CODE (*node) == SSA_NAME ? POINTER_TYPE_P (TREE_TYPE (*node))
                                      : DECL_P (*node))
      m_pools.merge (outside, pool_for (*node));
  });
}

/* POINTER after it has moved by some multiple of BYTES.  */
pointer_flow::handle
pointer_flow::moved (handle pointer, HOST_WIDE_INT bytes)
{
  if (pointer == none || bytes % word_size ())
    return m_pools.merge (outside, pointer);
  m_pools.step (pointer, bytes / word_size ());
  return pointer;
}

/* The pool of pointers to BASE, without the offset of a MEM_REF.  */
pointer_flow::handle
pointer_flow::base_address (tree base)
{
  if (TREE_CODE (base) == MEM_REF)
    return value (TREE_OPERAND (base, 0));
  /* Each use of an address has a pool of its own, so that two pointers are
     not merged for holding the same function.  */
  if (TREE_CODE (base) == FUNCTION_DECL)
    return m_pools.add_function (base, pool_for (base));
  if (SSA_VAR_P (base) && DECL_P (base) && followed_p (base))
    return pool_for (base);
  expose (base);
  return outside;
}

pointer_flow::handle
pointer_flow::address (tree reference)
{
  extent where = extent_of (reference);
  return moved (base_address (where.base), gcd (where.offset, where.stride));
}

/* The pool of what is kept in WHERE.  Words that are used as anything but a
   pointer are exposed.  */
pointer_flow::handle
pointer_flow::contents (const extent &where)
{
  handle object = moved (base_address (where.base), where.stride);
  HOST_WIDE_INT word = word_size ();
  HOST_WIDE_INT within = where.offset & (word - 1);
  HOST_WIDE_INT first = (where.offset - within) / word;
  if (where.pointer && where.size == word && !within)
    return m_pools.cell (object, first);

  HOST_WIDE_INT count = CEIL (within + where.size, word);
  if (where.size < 0 || count > params.block_words)
    m_pools.step (object, count = 1);
  for (HOST_WIDE_INT i = 0; i < count; i++)
    m_pools.merge (outside, m_pools.cell (object, first + i));
  return outside;
}

pointer_flow::handle
pointer_flow::value (tree operand)
{
  bool pointer = POINTER_TYPE_P (TREE_TYPE (operand));
  if (TREE_CODE (operand) == SSA_NAME)
    return pointer ? pool_for (operand) : outside;
  if (integer_zerop (operand))
    return none;
  if (TREE_CODE (operand) == ADDR_EXPR)
    return address (TREE_OPERAND (operand, 0));
  if (DECL_P (operand) || REFERENCE_CLASS_P (operand))
    return contents (extent_of (operand));
  if (pointer && CONVERT_EXPR_P (operand))
    return value (TREE_OPERAND (operand, 0));
  expose (operand);
  return outside;
}

void
pointer_flow::assign (tree to, handle from)
{
  m_pools.merge (value (to), from);
}

/* The pool of the right-hand side of STMT.  */
pointer_flow::handle
pointer_flow::computed (gassign *stmt)
{
  tree_code code = gimple_assign_rhs_code (stmt);
  tree first = gimple_assign_rhs1 (stmt);
  if (gimple_assign_single_p (stmt) || CONVERT_EXPR_CODE_P (code))
    return value (first);
  if (code == POINTER_PLUS_EXPR)
    return moved (value (first), known_factor (gimple_assign_rhs2 (stmt)));
  if (code == COND_EXPR)
    {
      handle chosen = value (gimple_assign_rhs2 (stmt));
      return m_pools.merge (chosen, value (gimple_assign_rhs3 (stmt)));
    }
  if (TREE_CODE_CLASS (code) != tcc_comparison)
    for (unsigned i = 1; i < gimple_num_ops (stmt); i++)
      m_pools.merge (outside, value (gimple_op (stmt, i)));
  return outside;
}

void
pointer_flow::read_call (gcall *call)
{
  handle targets = gimple_call_internal_p (call)
                       ? outside
                       : value (gimple_call_fn (call));
  handle frame = m_pools.frame (targets);
  m_calls[call] = { targets == none ? outside : targets, frame };

  for (unsigned i = 0; i < gimple_call_num_args (call); i++)
    assign (gimple_call_arg (call, i), m_pools.cell (frame, i));
  if (tree result = gimple_call_lhs (call))
    assign (result, m_pools.cell (frame, result_cell));
  if (tree chain = gimple_call_chain (call))
    expose (chain);
}

/* Read STMT, of the function that has FRAME.  */
void
pointer_flow::read_statement (gimple *stmt, handle frame)
{
  if (auto *assignment = dyn_cast<gassign *> (stmt))
    {
      /* An empty constructor clears or clobbers.  */
      tree from = gimple_assign_rhs1 (stmt);
      if (TREE_CODE (from) != CONSTRUCTOR || CONSTRUCTOR_NELTS (from))
        assign (gimple_assign_lhs (stmt), computed (assignment));
    }
  else if (auto *call = dyn_cast<gcall *> (stmt))
    read_call (call);
  else if (auto *exit = dyn_cast<greturn *> (stmt))
    {
      if (tree result = gimple_return_retval (exit))
        assign (result, m_pools.cell (frame, result_cell));
    }
  else if (!is_gimple_debug (stmt) && !is_a<gcond *> (stmt))
    for (unsigned i = 0; i < gimple_num_ops (stmt); i++)
      expose (gimple_op (stmt, i));

  if (gimple_call_builtin_p (stmt, BUILT_IN_APPLY_ARGS)
      || gimple_call_builtin_p (stmt, BUILT_IN_RETURN))
    m_pools.merge (outside, frame);
}

void
pointer_flow::read_function (cgraph_node *node)
{
  function *fun = DECL_STRUCT_FUNCTION (node->decl);
  gcc_assert (gimple_in_ssa_p (fun));
  m_read.insert (node);
  handle frame = unusual_entry_p (node)
                     ? m_pools.merge (outside, pool_for (node->decl))
                     : pool_for (node->decl);

  unsigned position = 0;
  for (tree p = DECL_ARGUMENTS (node->decl); p; p = DECL_CHAIN (p))
    {
      tree name = ssa_default_def (fun, p);
      assign (name ? name : p, m_pools.cell (frame, position++));
    }
  for (tree hidden : { fun->static_chain_decl, DECL_RESULT (node->decl) })
    if (hidden)
      expose (ssa_default_def (fun, hidden));

  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    for (gphi_iterator i = gsi_start_nonvirtual_phis (bb); !gsi_end_p (i);
         gsi_next_nonvirtual_phi (&i))
      for (unsigned j = 0; j < gimple_phi_num_args (i.phi ()); j++)
        assign (gimple_phi_result (i.phi ()),
                value (gimple_phi_arg_def (i.phi (), j)));
  for_each_statement (fun,
                      [&] (gimple *stmt) { read_statement (stmt, frame); });
}

void
pointer_flow::read_variable (varpool_node *variable)
{
  if (visible_p (variable) || !followed_p (variable->decl))
    return;
  tree initializer = variable->get_constructor ();
  if (initializer == error_mark_node)
    return;
  m_read.insert (variable);
  if (initializer)
    for_each_initial_part (initializer, extent_of (variable->decl),
                           [this] (const extent &where, tree part, tree) {
                             handle stored = value (part);
                             m_pools.merge (contents (where), stored);
                           });
}

pointer_flow::pointer_flow (const node_list &functions)
{
  if (functions.empty ())
    return;
  for (cgraph_node *node : functions)
    read_function (node);
  varpool_node *variable;
  FOR_EACH_VARIABLE (variable)
    read_variable (variable);

  symtab_node *symbol;
  FOR_EACH_SYMBOL (symbol)
  if (visible_p (symbol) || !fully_read_p (symbol, m_read))
    m_pools.merge (outside, pool_for (symbol->decl));
}

pointer_flow::handle
pointer_flow::targets_of (const gcall *call) const
{
  return m_pools.find (m_calls.at (call).first);
}

pointer_flow::handle
pointer_flow::frame_of (const gcall *call) const
{
  return m_pools.find (m_calls.at (call).second);
}

pointer_flow::handle
pointer_flow::frame_of (const cgraph_node *node) const
{
  return m_pools.find (m_known.at (node->decl));
}

} // namespace cbc
