/* A key spells the path to a byte.  For the parameter c, that of c->in->text
   is, from the highest bit down:

     exposed | c | c's first pointee | its first pointee | 0 | offset of text

   So all that a pointer leads to is one range of keys.  Different paths are
   taken for different objects, which can only lose a warning.  */

#include "gcc/gcc.h"

#include "check/objects.h"
#include "gcc/emit.h"

namespace cbc
{
namespace
{

constexpr unsigned offset_bits = 18, step_bits = 7, max_depth = 3;
constexpr unsigned root_shift = offset_bits + max_depth * step_bits;
constexpr uint64_t exposed_bit = uint64_t (1) << 63;
static_assert (object::somewhere + 1 == 1 << offset_bits);

bool
local_p (tree decl)
{
  if (TREE_CODE (decl) == FUNCTION_DECL)
    return decl_function_context (decl) == current_function_decl;
  return DECL_P (decl) && auto_var_in_fn_p (decl, current_function_decl)
         && TREE_CODE (decl) != LABEL_DECL;
}

/* Whether STMT keeps none of the addresses that it is given.  */
bool
borrows_p (gimple *stmt)
{
  if (!is_gimple_call (stmt) || gimple_call_lhs (stmt))
    return false;
  if (gimple_call_internal_p (stmt))
    return gimple_call_internal_p (stmt, IFN_ASAN_MARK);
  tree callee = gimple_call_fndecl (stmt);
  for (built_in_function code :
       { BUILT_IN_MEMSET, BUILT_IN_MEMCPY, BUILT_IN_MEMMOVE, BUILT_IN_BZERO })
    if (callee && fndecl_built_in_p (callee, code))
      return true;
  return false;
}

/* The field that VALUE is, or is the address of; or null.  */
tree
field_of (tree value)
{
  if (TREE_CODE (value) == ADDR_EXPR)
    value = TREE_OPERAND (value, 0);
  return TREE_CODE (value) == COMPONENT_REF ? TREE_OPERAND (value, 1)
                                            : NULL_TREE;
}

} // namespace

key_range
object::bytes () const
{
  return { key, key + somewhere };
}

key_range
object::reachable () const
{
  return { key, key + (uint64_t (1) << (root_shift - depth * step_bits)) - 1 };
}

object_table::object_table ()
{
  for_each_statement (cfun, [this] (gimple *stmt) { survey (stmt); });
}

void
object_table::survey (gimple *stmt)
{
  if (tree lhs = gimple_get_lhs (stmt); lhs && !gimple_clobber_p (stmt))
    m_assignments[get_base_address (lhs)] += DECL_P (lhs) ? 1 : 2;
  if (auto *assembly = dyn_cast<gasm *> (stmt))
    for (unsigned i = 0; i < gimple_asm_noutputs (assembly); i++)
      m_assignments[get_base_address (
          TREE_VALUE (gimple_asm_output_op (assembly, i)))]
          += 2;
  m_frame_addressed |= gimple_alloca_call_p (stmt);
  if (is_gimple_call (stmt) && gimple_call_num_args (stmt) == 3)
    note_trampoline (as_a<gcall *> (stmt));

  auto note_address = [] (gimple *user, tree base, tree, void *data) {
    auto *table = static_cast<object_table *> (data);
    base = get_base_address (base);
    if (!local_p (base))
      return false;
    table->m_frame_addressed = true;
    if (!borrows_p (user))
      table->m_exposed.insert (base);
    return false;
  };
  walk_stmt_load_store_addr_ops (stmt, this, nullptr, nullptr, note_address);
}

bool
object_table::exhausted_p () const
{
  return m_roots.size () >= exposed_bit >> root_shift;
}

key_range
object_table::exposed ()
{
  return { exposed_bit, ~uint64_t (0) };
}

bool
object_table::temporary_p (tree node) const
{
  if (TREE_CODE (node) == SSA_NAME)
    return true;
  auto found = m_assignments.find (node);
  return VAR_P (node) && local_p (node) && DECL_ARTIFICIAL (node)
         && !TREE_ADDRESSABLE (node) && found != m_assignments.end ()
         && found->second == 1;
}

/* GCC keeps a trampoline, or the address of one on the heap, in a field that
   is named after the function.  CALL may be what fills that field.  */
void
object_table::note_trampoline (gcall *call)
{
  tree nested = addressed_function (gimple_call_arg (call, 1));
  if (nested && local_p (nested))
    for (unsigned i : { 0, 2 })
      if (tree field = field_of (gimple_call_arg (call, i));
          field && DECL_NAME (field) == DECL_NAME (nested)
          && gimple_call_fndecl (call)
          && fndecl_built_in_p (gimple_call_fndecl (call)))
        m_trampolines[field] = nested;
}

tree
object_table::trampoline_of (gimple *stmt) const
{
  tree value = gimple_call_builtin_p (stmt, BUILT_IN_ADJUST_TRAMPOLINE)
                   ? gimple_call_arg (stmt, 0)
               : gimple_assign_single_p (stmt) ? gimple_assign_rhs1 (stmt)
                                               : NULL_TREE;
  auto found = m_trampolines.find (value ? field_of (value) : NULL_TREE);
  return found == m_trampolines.end () ? NULL_TREE : found->second;
}

object
object_table::root (const void *identity, tree local, bool exposed)
{
  uint64_t number = m_roots.emplace (identity, m_roots.size ()).first->second;
  return { number << root_shift | (exposed ? exposed_bit : 0), 0, local };
}

object
object_table::variable (tree decl)
{
  return root (decl, local_p (decl) ? decl : NULL_TREE,
               m_exposed.count (decl));
}

object
object_table::result (gimple *stmt, tree local)
{
  return root (stmt, local, local);
}

object
object_table::pointee (const object &holder, uint64_t offset)
{
  auto [entry, fresh] = m_pointees.emplace (holder.key + offset, object ());
  if (!fresh)
    return entry->second;

  uint64_t step = ++m_pointee_counts[holder.key];
  unsigned depth = holder.depth + 1;
  if (depth > max_depth || step >> step_bits)
    return entry->second = root (&entry->second, NULL_TREE, false);
  return entry->second
         = { holder.key | step << (root_shift - depth * step_bits), depth };
}

std::map<uint64_t, object>
object_table::known_pointees (key_range keys) const
{
  std::map<uint64_t, object> known;
  for (auto i = m_pointees.lower_bound (keys.first);
       i != m_pointees.end () && i->first <= keys.last; ++i)
    known.insert (*i);
  return known;
}

} // namespace cbc
