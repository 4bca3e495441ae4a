/* The pools give up on a pointer that has been in the heap, which is where
   continuations are kept.  For a guess, the pointer is traced backwards
   instead: through copies, from a parameter to the arguments passed for it,
   and from a load to the stores and initialisers of the same slot.  The index
   into a table is traced in the same way.  */

#include "gcc/gcc.h"

#include "chains/access.h"
#include "chains/sources.h"
#include "gcc/emit.h"
#include "params.h"
#include "segment.h"

namespace cbc
{
namespace
{

int
parameter_code (tree type)
{
  if (POINTER_TYPE_P (type))
    return -1;
  if (AGGREGATE_TYPE_P (type))
    return NUM_MACHINE_MODES + int_size_in_bytes (type);
  /* Small integers may have been promoted.  */
  bool small = INTEGRAL_TYPE_P (type)
               && TYPE_PRECISION (type) < TYPE_PRECISION (integer_type_node);
  return TYPE_MODE (small ? integer_type_node : type);
}

signature
signature_of_integer (tree type)
{
  return { TREE_CODE (type), TYPE_PRECISION (type) };
}

/* Whether VALUE was just loaded from an element at a varying offset.  */
bool
copied_element_p (tree value)
{
  return TREE_CODE (value) == SSA_NAME
         && gimple_assign_load_p (SSA_NAME_DEF_STMT (value))
         && slot_of (gimple_assign_rhs1 (SSA_NAME_DEF_STMT (value))).index;
}

/* The signature of what VALUE points to, if it may be a target or an index. */
std::optional<signature>
signature_of_value (tree value)
{
  tree type = TREE_TYPE (value);
  if (tree fndecl = addressed_function (value))
    return signature_of_type (TREE_TYPE (fndecl));
  if (POINTER_TYPE_P (type) && TREE_CODE (TREE_TYPE (type)) == FUNCTION_TYPE)
    return signature_of_type (TREE_TYPE (type));
  if (INTEGRAL_TYPE_P (type))
    return signature_of_integer (type);
  return std::nullopt;
}

/* Whether NODE uses CbC, or takes the address of a function that does.  */
bool
concerns_chains_p (cgraph_node *node)
{
  ipa_ref *reference;
  for (unsigned i = 0; node->iterate_reference (i, reference); i++)
    if (is_a<cgraph_node *> (reference->referred)
        && in_chains_p (reference->referred->decl))
      return true;
  return in_chains_p (node->decl);
}

} // namespace

signature
signature_of_type (tree fntype)
{
  signature codes = { 0 };
  for (tree p = TYPE_ARG_TYPES (fntype); p && !VOID_TYPE_P (TREE_VALUE (p));
       p = TREE_CHAIN (p))
    codes.push_back (parameter_code (TREE_VALUE (p)));
  return codes;
}

signature
signature_of_call (gcall *call)
{
  signature codes = { 0 };
  for (unsigned i = 0; i < gimple_call_num_args (call); i++)
    codes.push_back (parameter_code (TREE_TYPE (gimple_call_arg (call, i))));
  return codes;
}

/* Collects the constants that may reach a value.  */
class source_index::search : public traced
{
public:
  /* Look for functions of the signature WANTED, or for integers if it is
     empty. If EXACT, tell members at the same offset apart.  */
  search (const source_index &index, signature wanted, bool exact)
      : m_index (index), m_wanted (std::move (wanted)), m_exact (exact)
  {
  }

  void trace (tree value, HOST_WIDE_INT scale = 1);

  std::set<HOST_WIDE_INT> integers;

private:
  template <typename Map>
  bool trace_all (const Map &map, const typename Map::key_type &key,
                  HOST_WIDE_INT scale = 1);
  void trace_parameter (tree parameter, HOST_WIDE_INT scale);
  bool trace_pointer_load (const slot &where);
  void trace_load (tree reference, HOST_WIDE_INT scale);
  void trace_assignment (gassign *stmt, HOST_WIDE_INT scale);

  const source_index &m_index;
  signature m_wanted;
  bool m_exact;
  std::set<tree> m_seen;
};

/* Trace the sources that MAP has under KEY, and return whether it has any.  */
template <typename Map>
bool
source_index::search::trace_all (const Map &map,
                                 const typename Map::key_type &key,
                                 HOST_WIDE_INT scale)
{
  auto found = map.find (key);
  if (found == map.end ())
    return false;
  /* Each source takes a step, so a large table need not be looked at.  */
  if (found->second.size () > size_t (params.guess_steps))
    steps += params.guess_steps;
  for (size_t i = 0; i < found->second.size () && steps <= params.guess_steps;
       i++)
    trace (found->second[i], scale);
  return true;
}

void
source_index::search::trace_parameter (tree parameter, HOST_WIDE_INT scale)
{
  tree fndecl = DECL_CONTEXT (parameter);
  unsigned position = 0;
  for (tree p = DECL_ARGUMENTS (fndecl); p && p != parameter;
       p = DECL_CHAIN (p))
    position++;
  bool found
      = trace_all (m_index.m_direct_arguments, { fndecl, position }, scale);
  if (cgraph_node::get (fndecl)->address_taken)
    found |= trace_all (m_index.m_indirect_arguments,
                        { signature_of_type (TREE_TYPE (fndecl)), position },
                        scale);
  lost |= !found;
}

/* Return whether any store to WHERE, of a pointer, is known.  */
bool
source_index::search::trace_pointer_load (const slot &where)
{
  search offsets (m_index, {}, true);
  if (where.offset != slot::anywhere)
    offsets.integers.insert (where.offset);
  else if (where.index)
    offsets.trace (where.index, where.scale);

  bool known = !offsets.integers.empty () && !offsets.lost
               && offsets.steps <= params.guess_steps;
  bool found
      = (!known || where.moving) && trace_all (m_index.m_elements, m_wanted);
  if (!where.decl)
    offsets.integers.insert (slot::anywhere);
  if (known)
    for (HOST_WIDE_INT offset : offsets.integers)
      found |= trace_all (m_index.m_by_offset, { m_wanted, offset });
  return found;
}

void
source_index::search::trace_load (tree reference, HOST_WIDE_INT scale)
{
  slot where = slot_of (reference);
  if (where.decl && (m_exact || VAR_P (where.decl)))
    lost |= !trace_all (m_index.m_by_decl, where.decl, scale);
  else if (m_wanted.empty ())
    /* GCC may have reduced the member to its offset.  */
    lost |= !trace_all (
        m_index.m_by_offset,
        { signature_of_integer (TREE_TYPE (reference)), where.offset }, scale);
  else
    lost |= !trace_pointer_load (where);
}

void
source_index::search::trace_assignment (gassign *stmt, HOST_WIDE_INT scale)
{
  tree_code code = gimple_assign_rhs_code (stmt);
  if (gimple_assign_load_p (stmt))
    trace_load (gimple_assign_rhs1 (stmt), scale);
  else if (gimple_assign_single_p (stmt) || CONVERT_EXPR_CODE_P (code))
    trace (gimple_assign_rhs1 (stmt), scale);
  else if (code == MULT_EXPR
           && cst_and_fits_in_hwi (gimple_assign_rhs2 (stmt)))
    trace (gimple_assign_rhs1 (stmt),
           scale * int_cst_value (gimple_assign_rhs2 (stmt)));
  else if (code == COND_EXPR)
    {
      trace (gimple_assign_rhs2 (stmt), scale);
      trace (gimple_assign_rhs3 (stmt), scale);
    }
  else
    lost = true;
}

void
source_index::search::trace (tree value, HOST_WIDE_INT scale)
{
  if (++steps > params.guess_steps)
    return;
  if (tree fndecl = addressed_function (value))
    {
      if (m_seen.insert (fndecl).second)
        functions.push_back (fndecl);
    }
  else if (cst_and_fits_in_hwi (value))
    integers.insert (int_cst_value (value) * scale);
  else if (TREE_CODE (value) != SSA_NAME)
    lost = true;
  else if (!m_seen.insert (value).second)
    return;
  else if (auto *phi = dyn_cast<gphi *> (SSA_NAME_DEF_STMT (value)))
    for (unsigned i = 0; i < gimple_phi_num_args (phi); i++)
      trace (gimple_phi_arg_def (phi, i), scale);
  else if (auto *assignment = dyn_cast<gassign *> (SSA_NAME_DEF_STMT (value)))
    trace_assignment (assignment, scale);
  else if (!SSA_NAME_IS_DEFAULT_DEF (value))
    lost = true;
  else if (TREE_CODE (SSA_NAME_VAR (value)) == PARM_DECL)
    trace_parameter (SSA_NAME_VAR (value), scale);
}

void
source_index::index_store (const slot &where, tree value)
{
  if (TREE_CODE (value) == SSA_NAME)
    if (auto *phi = dyn_cast<gphi *> (SSA_NAME_DEF_STMT (value));
        phi && addressed_function (gimple_phi_arg_def (phi, 0))
        && signature_of_value (value)
               != signature_of_value (gimple_phi_arg_def (phi, 0)))
      for (unsigned i = 0; i < gimple_phi_num_args (phi); i++)
        if (addressed_function (gimple_phi_arg_def (phi, i)))
          index_store (where, gimple_phi_arg_def (phi, i));

  std::optional<signature> kind = signature_of_value (value);
  if (!kind)
    return;
  if (where.decl)
    m_by_decl[where.decl].push_back (value);
  /* A copy of a whole table keeps each entry at its offset.  */
  if (where.offset == slot::anywhere && copied_element_p (value))
    return;
  m_by_offset[{ *kind, where.offset }].push_back (value);
  if (INTEGRAL_TYPE_P (TREE_TYPE (value)) || where.decl)
    return;
  m_elements[*kind].push_back (value);
  if (where.moving)
    m_by_offset[{ *kind, slot::anywhere }].push_back (value);
}

void
source_index::index_statement (gimple *stmt, const consumed_stores &consumed)
{
  if (auto *call = dyn_cast<gcall *> (stmt);
      call && !gimple_call_internal_p (call))
    {
      tree fndecl = gimple_call_fndecl (call);
      if (cgraph_node *segment = segment_named (fndecl))
        fndecl = segment->decl;
      for (unsigned i = 0; i < gimple_call_num_args (call); i++)
        if (signature_of_value (gimple_call_arg (call, i)))
          (fndecl ? m_direct_arguments[{ fndecl, i }]
                  : m_indirect_arguments[{ signature_of_call (call), i }])
              .push_back (gimple_call_arg (call, i));
    }
  else if (gimple_assign_single_p (stmt) && gimple_store_p (stmt)
           && !gimple_clobber_p (stmt)
           && !consumed.contains (as_a<gassign *> (stmt)))
    index_store (slot_of (gimple_assign_lhs (stmt)),
                 gimple_assign_rhs1 (stmt));
}

void
source_index::index_variable (varpool_node *variable)
{
  if (tree initializer = variable->get_constructor ();
      initializer && initializer != error_mark_node)
    for_each_initial_part (
        initializer, extent_of (variable->decl),
        [&] (const extent &where, tree value, tree selector) {
          index_store (selector ? selected_slot (selector, where.size)
                                : slot_of (variable->decl),
                       tree_strip_nop_conversions (value));
        });
}

source_index::source_index (const node_list &functions)
{
  node_list concerned;
  std::copy_if (functions.begin (), functions.end (),
                std::back_inserter (concerned), concerns_chains_p);
  consumed_stores consumed (concerned);
  for (cgraph_node *node : concerned)
    for_each_statement (DECL_STRUCT_FUNCTION (node->decl), [&] (gimple *stmt) {
      index_statement (stmt, consumed);
    });

  std::set<varpool_node *> variables;
  ipa_ref *reference;
  for (cgraph_node *node : concerned)
    for (unsigned i = 0; node->iterate_referring (i, reference); i++)
      if (auto *variable = dyn_cast<varpool_node *> (reference->referring);
          variable && !variable->in_other_partition
          && variables.insert (variable).second)
        index_variable (variable);
}

traced
source_index::trace (gcall *jump, bool exact) const
{
  search found (*this, signature_of_call (jump), exact);
  found.trace (gimple_call_fn (jump));
  return std::move (found);
}

} // namespace cbc
