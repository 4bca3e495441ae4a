/* The target of an indirect goto is traced backwards, without regard to
   control flow: through copies, from a parameter to the arguments passed for
   it, and from a load to the stores and initialisers of the same slot.  The
   index into a table is traced in the same way.  Where that finds nothing, the
   type decides.  */

#include "gcc/gcc.h"

#include "gcc/emit.h"
#include "optimize/edit.h"
#include "optimize/guess.h"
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

std::vector<int>
signature_of_type (tree fntype)
{
  std::vector<int> codes = { 0 };
  for (tree p = TYPE_ARG_TYPES (fntype); p && !VOID_TYPE_P (TREE_VALUE (p));
       p = TREE_CHAIN (p))
    codes.push_back (parameter_code (TREE_VALUE (p)));
  return codes;
}

std::vector<int>
signature_of_call (gcall *call)
{
  std::vector<int> codes = { 0 };
  for (unsigned i = 0; i < gimple_call_num_args (call); i++)
    codes.push_back (parameter_code (TREE_TYPE (gimple_call_arg (call, i))));
  return codes;
}

std::vector<int>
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

/* How often NODE ran, if there is a profile.  */
std::optional<gcov_type>
profiled_count (cgraph_node *node)
{
  if (profile_status_for_fn (DECL_STRUCT_FUNCTION (node->decl)) != PROFILE_READ
      || !node->count.ipa_p ())
    return std::nullopt;
  return node->count.ipa ().initialized_p ()
             ? node->count.ipa ().to_gcov_type ()
             : 0;
}

} // namespace

/* Collects the constants that may reach a value.  */
class target_guesser::search
{
public:
  /* Look for functions of the signature WANTED, or for integers if it is
     empty. If EXACT, tell members at the same offset apart.  */
  search (const target_guesser &index, signature wanted, bool exact)
      : m_index (index), m_wanted (std::move (wanted)), m_exact (exact)
  {
  }

  void trace (tree value, HOST_WIDE_INT scale = 1);

  std::vector<tree> functions;
  std::set<HOST_WIDE_INT> integers;
  bool lost = false; /* Some value came from where it cannot be traced.  */
  int steps = 0;

private:
  template <typename Map>
  bool trace_all (const Map &map, const typename Map::key_type &key,
                  HOST_WIDE_INT scale = 1);
  void trace_parameter (tree parameter, HOST_WIDE_INT scale);
  bool trace_pointer_load (const slot &where);
  void trace_load (tree reference, HOST_WIDE_INT scale);
  void trace_assignment (gassign *stmt, HOST_WIDE_INT scale);

  const target_guesser &m_index;
  signature m_wanted;
  bool m_exact;
  std::set<tree> m_seen;
};

/* Trace the sources that MAP has under KEY, and return whether it has any.  */
template <typename Map>
bool
target_guesser::search::trace_all (const Map &map,
                                   const typename Map::key_type &key,
                                   HOST_WIDE_INT scale)
{
  auto found = map.find (key);
  if (found == map.end ())
    return false;
  for (size_t i = 0; i < found->second.size () && steps <= params.guess_steps;
       i++)
    trace (found->second[i], scale);
  return true;
}

void
target_guesser::search::trace_parameter (tree parameter, HOST_WIDE_INT scale)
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
target_guesser::search::trace_pointer_load (const slot &where)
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
target_guesser::search::trace_load (tree reference, HOST_WIDE_INT scale)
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
target_guesser::search::trace_assignment (gassign *stmt, HOST_WIDE_INT scale)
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
target_guesser::search::trace (tree value, HOST_WIDE_INT scale)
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

/* The signature of what VALUE points to, if it may be a target or an index. */
std::optional<target_guesser::signature>
target_guesser::signature_of_value (tree value) const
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

void
target_guesser::index_store (const slot &where, tree value)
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
target_guesser::index_statement (gimple *stmt, const consumed_stores &consumed)
{
  if (auto *call = dyn_cast<gcall *> (stmt);
      call && !gimple_call_internal_p (call))
    {
      tree fndecl = gimple_call_fndecl (call);
      if (cgraph_node *segment = m_unit.segment (fndecl))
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
target_guesser::index_variable (varpool_node *variable)
{
  if (tree initializer = variable->get_constructor ();
      initializer && initializer != error_mark_node)
    for_each_initial_value (initializer, { variable->decl, 0 },
                            [this] (const slot &where, tree value) {
                              index_store (where, value);
                            });
}

target_guesser::target_guesser (const unit &owner) : m_unit (owner)
{
  consumed_stores consumed (owner);
  for (cgraph_node *node : owner.functions ())
    for_each_statement (DECL_STRUCT_FUNCTION (node->decl), [&] (gimple *stmt) {
      index_statement (stmt, consumed);
    });

  std::set<varpool_node *> variables;
  for (cgraph_node *node : owner.segments ())
    {
      if (node->address_taken)
        m_by_type[signature_of_type (TREE_TYPE (node->decl))].push_back (node);
      ipa_ref *reference;
      for (unsigned i = 0; node->iterate_referring (i, reference); i++)
        if (auto *variable = dyn_cast<varpool_node *> (reference->referring);
            variable && variables.insert (variable).second)
          index_variable (variable);
    }
}

node_list
target_guesser::guess (gcall *jump) const
{
  signature wanted = signature_of_call (jump);
  for (bool exact : { false, true })
    {
      search found (*this, wanted, exact);
      found.trace (gimple_call_fn (jump));
      node_list targets;
      auto consider = [&] (cgraph_node *node) {
        if (node && arguments_fit_p (jump, node) && profiled_count (node) != 0
            && std::find (targets.begin (), targets.end (), node)
                   == targets.end ())
          targets.push_back (node);
      };
      for (tree fndecl : found.functions)
        consider (m_unit.segment (fndecl));
      if (auto same = m_by_type.find (wanted);
          found.lost && same != m_by_type.end ()
          && same->second.size () <= size_t (params.guard_targets))
        std::for_each (same->second.begin (), same->second.end (), consider);

      std::stable_sort (targets.begin (), targets.end (),
                        [] (cgraph_node *a, cgraph_node *b) {
                          return profiled_count (a) > profiled_count (b);
                        });
      if (found.steps <= params.guess_steps
          && targets.size () <= size_t (params.guard_targets))
        return targets;
    }
  return {};
}

} // namespace cbc
