/* The transfer functions of two data flows.

   What is certain must never be wrong.  So it is only about the frame, and a
   write that might reach a local forgets what that held.

   What is possible follows pointers out of the frame as well.  It is a guess:
   a write reaches only the object that it names, and a function clears what
   it is allowed to.  */

#include "gcc/gcc.h"

#include "check/points-to.h"

namespace cbc
{
namespace
{

/* P, moved by DISTANCE bytes, which need not be constant.  */
pointer
moved (pointer p, tree distance)
{
  bool known = distance && TREE_CODE (distance) == INTEGER_CST
               && p.offset != object::somewhere;
  p.offset = known ? std::min<uint64_t> (p.offset + int_cst_value (distance),
                                         object::somewhere)
                   : object::somewhere;
  return p;
}

/* The pointer that is A on one path and B on another.  */
pointer
either (const pointer &a, const pointer &b)
{
  if (!a.target.local && b.target.local)
    return b;
  pointer result = a;
  result.integer |= b.integer;
  result.vague |= b.vague || a.target.key != b.target.key;
  if (a.offset != b.offset || result.vague)
    result.offset = object::somewhere;
  return result;
}

/* Whether a function may write through a parameter of TYPE, if that is
   known.  */
bool
writable_p (tree type)
{
  return !type || !POINTER_TYPE_P (type) || !TYPE_READONLY (TREE_TYPE (type));
}

} // namespace

bool
pointer::operator== (const pointer &other) const
{
  return target.key == other.target.key && target.local == other.target.local
         && offset == other.offset && integer == other.integer
         && vague == other.vague;
}

key_range
points_to::place::keys () const
{
  uint64_t first = address->target.key + address->offset;
  return { first,
           first + (address->offset == object::somewhere ? 0 : size - 1) };
}

std::optional<pointer>
points_to::pointer_in (const memory_state &now, tree value)
{
  contents held = contents_of (now, value);
  return held.count (0) ? std::optional (held[0]) : std::nullopt;
}

points_to::place
points_to::locate (const memory_state &now, tree reference)
{
  HOST_WIDE_INT begin, size;
  bool reverse;
  tree base = get_ref_base_and_extent_hwi (reference, &begin, &size, &reverse);
  bool exact
      = base && size > 0 && !reverse && (begin | size) % BITS_PER_UNIT == 0;
  if (!base)
    base = get_base_address (reference);

  std::optional<pointer> address;
  if (DECL_P (base))
    address = pointer{ m_objects.variable (base) };
  else if (TREE_CODE (base) == MEM_REF)
    if ((address = pointer_in (now, TREE_OPERAND (base, 0))))
      address = moved (*address, TREE_OPERAND (base, 1));
  if (!address)
    return {};

  address
      = moved (*address, exact ? size_int (begin / BITS_PER_UNIT) : NULL_TREE);
  uint64_t bytes = exact ? size / BITS_PER_UNIT : 1;
  return { address, std::min (bytes, object::somewhere - address->offset) };
}

contents
points_to::load (const memory_state &now, tree reference)
{
  place from = locate (now, reference);
  contents result;
  if (!from.address)
    return result;
  key_range keys = from.keys ();
  now.any_of (keys, [&] (uint64_t key, const pointer &held) {
    result[key - keys.first] = held;
    return false;
  });
  /* Where nothing was stored, a pointer still leads where it did at first.  */
  if (!m_certain && result.empty () && POINTER_TYPE_P (TREE_TYPE (reference)))
    m_objects.pointee (from.address->target, from.address->offset);
  if (!m_certain)
    for (auto [key, target] : m_objects.known_pointees (keys))
      result.emplace (key - keys.first, pointer{ target });
  /* Part of a pointer is none.  */
  return from.address->offset == object::somewhere
                 || from.size >= POINTER_SIZE_UNITS
             ? result
             : contents ();
}

contents
points_to::contents_of (const memory_state &now, tree value)
{
  if (TREE_CODE (value) == ADDR_EXPR)
    {
      tree operand = TREE_OPERAND (value, 0);
      std::optional<pointer> address
          = DECL_P (operand) ? pointer{ m_objects.variable (operand) }
                             : locate (now, operand).address;
      return address && (address->target.local || !m_certain)
                 ? contents{ { 0, *address } }
                 : contents ();
    }
  if (m_objects.temporary_p (value))
    if (auto found = m_temporaries.find (value); found != m_temporaries.end ())
      return found->second;
  return DECL_P (value) || REFERENCE_CLASS_P (value) ? load (now, value)
                                                     : contents ();
}

std::optional<pointer>
points_to::stored_behind (const memory_state &now, tree value)
{
  std::optional<pointer> found;
  auto dangles_p = [&] (uint64_t, const pointer &held) {
    if (held.dangles_p ())
      found = held;
    return held.dangles_p ();
  };
  for (auto [offset, held] : contents_of (now, value))
    if (!held.target.local && !held.integer
        && now.any_of (held.target.reachable (), dangles_p))
      break;
  return found;
}

contents
points_to::computed (const memory_state &now, gassign *stmt)
{
  tree_code code = gimple_assign_rhs_code (stmt);
  if (gimple_assign_single_p (stmt))
    return contents_of (now, gimple_assign_rhs1 (stmt));

  bool adjusted
      = (code == PLUS_EXPR || code == MINUS_EXPR || code == BIT_AND_EXPR)
        && CONSTANT_CLASS_P (gimple_assign_rhs2 (stmt));
  if (!CONVERT_EXPR_CODE_P (code) && code != POINTER_PLUS_EXPR && !adjusted)
    return {};
  std::optional<pointer> p = pointer_in (now, gimple_assign_rhs1 (stmt));
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  /* A mask that clears the high bits leaves no address.  */
  if (!p || int_size_in_bytes (type) < POINTER_SIZE_UNITS
      || (code == BIT_AND_EXPR
          && !tree_int_cst_sign_bit (gimple_assign_rhs2 (stmt))))
    return {};
  p->integer = !POINTER_TYPE_P (type);
  if (!CONVERT_EXPR_CODE_P (code))
    p = moved (*p, adjusted ? NULL_TREE : gimple_assign_rhs2 (stmt));
  return { { 0, *p } };
}

contents
points_to::returned (const memory_state &now, gcall *call)
{
  if (gimple_alloca_call_p (call))
    return { { 0, { m_objects.result (call, gimple_call_fndecl (call)) } } };
  int flags = gimple_call_return_flags (call);
  if (flags & ERF_RETURNS_ARG && gimple_call_builtin_p (call, BUILT_IN_NORMAL))
    return contents_of (now,
                        gimple_call_arg (call, flags & ERF_RETURN_ARG_MASK));
  return {};
}

void
points_to::store (memory_state &now, tree reference, const contents &value)
{
  place to = locate (now, reference);
  if (m_certain && (!to.address || to.address->vague))
    return now.erase (object_table::exposed ());
  if (!to.address || (m_certain && !to.address->target.local))
    return;
  bool exact = to.address->offset != object::somewhere;
  if (m_certain && !exact)
    return now.erase (to.address->target.bytes ());

  key_range keys = to.keys ();
  /* A pointer that starts a little earlier is overwritten in part.  */
  uint64_t overlap = std::min<uint64_t> (exact ? to.address->offset : 0,
                                         POINTER_SIZE_UNITS - 1);
  now.erase ({ keys.first - overlap, keys.last });
  for (auto [offset, held] : value)
    if (held.target.local || to.address->target.local)
      now.set (std::min (keys.first + offset, keys.last), held);
}

bool
points_to::assign (memory_state &now, gimple *stmt, contents value)
{
  tree lhs = gimple_get_lhs (stmt);
  if (tree nested = m_objects.trampoline_of (stmt))
    value = { { 0, { m_objects.variable (nested) } } };
  if (!m_certain && value.empty () && POINTER_TYPE_P (TREE_TYPE (lhs)))
    value[0].target = m_objects.result (stmt);
  if (!m_objects.temporary_p (lhs))
    {
      store (now, lhs, value);
      return false;
    }
  auto [known, fresh] = m_temporaries.emplace (lhs, value);
  return !fresh && std::exchange (known->second, value) != value;
}

/* A function may write through ARGUMENT.  */
void
points_to::lend (memory_state &now, tree argument)
{
  std::optional<pointer> lent = pointer_in (now, argument);
  if (!lent)
    return;
  if (!lent->target.local)
    return now.erase (lent->target.reachable ());

  /* Through a local it reaches other objects, as when it leaves a list.  */
  memory_state before = now;
  if (!m_certain)
    before.any_of (lent->target.bytes (), [&] (uint64_t, const pointer &held) {
      if (!held.target.local)
        now.erase (held.target.reachable ());
      return false;
    });
  now.erase (lent->target.bytes ());
}

void
points_to::call (memory_state &now, gcall *stmt)
{
  if (gimple_call_flags (stmt) & (ECF_CONST | ECF_PURE)
      || gimple_call_internal_p (stmt, IFN_ASAN_MARK))
    return;
  tree type = gimple_call_fntype (stmt);
  tree parameter = type ? TYPE_ARG_TYPES (type) : NULL_TREE;
  for (unsigned i = 0; i < gimple_call_num_args (stmt); i++)
    {
      if (writable_p (parameter ? TREE_VALUE (parameter) : NULL_TREE))
        lend (now, gimple_call_arg (stmt, i));
      parameter = parameter ? TREE_CHAIN (parameter) : NULL_TREE;
    }
  if (m_certain)
    now.erase (object_table::exposed ());
}

bool
points_to::execute (memory_state &now, gimple *stmt)
{
  if (auto *assembly = dyn_cast<gasm *> (stmt))
    {
      for (unsigned i = 0; i < gimple_asm_noutputs (assembly); i++)
        store (now, TREE_VALUE (gimple_asm_output_op (assembly, i)), {});
      if (m_certain)
        now.erase (object_table::exposed ());
    }
  else if (auto *assignment = dyn_cast<gassign *> (stmt))
    return !gimple_clobber_p (stmt)
           && assign (now, stmt, computed (now, assignment));
  else if (auto *invocation = dyn_cast<gcall *> (stmt))
    {
      contents value = returned (now, invocation);
      call (now, invocation);
      return gimple_call_lhs (stmt) && assign (now, stmt, value);
    }
  return false;
}

bool
points_to::meet (memory_state &known, const memory_state &incoming) const
{
  return known.merge (incoming, !m_certain, either);
}

} // namespace cbc
