/* Which bytes a memory reference touches:

     struct { char *name; handler *run; } table[9];
     table[i].run    =>    8 bytes of table, at 8 plus a multiple of 16  */

#include "gcc/gcc.h"

#include "chains/access.h"
#include "params.h"

namespace cbc
{
namespace
{

/* The part of WHOLE that has TYPE and that SELECTOR picks: a member, or an
   index that may vary or be a range.  */
extent
part_of (extent whole, tree selector, tree type)
{
  whole.size = int_size_in_bytes (type);
  whole.pointer = POINTER_TYPE_P (type);
  if (TREE_CODE (selector) != FIELD_DECL)
    {
      if (whole.size >= 0 && cst_and_fits_in_hwi (selector))
        whole.offset += TREE_INT_CST_LOW (selector) * whole.size;
      else
        whole.stride = gcd (whole.stride, whole.size);
    }
  else if (!tree_fits_shwi_p (bit_position (selector)))
    whole.stride = 1;
  else
    {
      HOST_WIDE_INT bit = int_bit_position (selector);
      whole.offset += bit / BITS_PER_UNIT;
      if (DECL_BIT_FIELD (selector))
        whole.size
            = CEIL (bit % BITS_PER_UNIT + tree_to_shwi (DECL_SIZE (selector)),
                    BITS_PER_UNIT);
    }
  return whole;
}

HOST_WIDE_INT
factor_within (tree offset, int depth)
{
  if (cst_and_fits_in_hwi (offset))
    return std::max<HOST_WIDE_INT> (absu_hwi (int_cst_value (offset)),
                                    !integer_zerop (offset));
  auto *stmt = TREE_CODE (offset) == SSA_NAME && depth > 0
                   ? dyn_cast<gassign *> (SSA_NAME_DEF_STMT (offset))
                   : nullptr;
  /* Narrower arithmetic may wrap around.  */
  if (!stmt || TYPE_PRECISION (TREE_TYPE (offset)) < TYPE_PRECISION (sizetype))
    return 1;

  auto factor = [&] (unsigned operand) {
    return factor_within (gimple_op (stmt, operand), depth - 1);
  };
  switch (gimple_assign_rhs_code (stmt))
    {
    case MULT_EXPR:
      return std::max (factor (1), factor (2));
    case PLUS_EXPR:
    case MINUS_EXPR:
      return gcd (factor (1), factor (2));
    case NEGATE_EXPR:
    case NOP_EXPR:
      return factor (1);
    default:
      return 1;
    }
}

} // namespace

extent
extent_of (tree reference)
{
  tree type = TREE_TYPE (reference);
  if (!handled_component_p (reference))
    return { reference,
             TREE_CODE (reference) == MEM_REF
                 ? int_cst_value (TREE_OPERAND (reference, 1))
                 : 0,
             0, int_size_in_bytes (type), POINTER_TYPE_P (type) };

  extent whole = extent_of (TREE_OPERAND (reference, 0));
  if (TREE_CODE (reference) == COMPONENT_REF
      || (TREE_CODE (reference) == ARRAY_REF
          && integer_zerop (array_ref_low_bound (reference))))
    return part_of (whole, TREE_OPERAND (reference, 1), type);
  return { whole.base, 0, 1 };
}

void
for_each_initial_part (
    tree initializer, const extent &whole,
    const std::function<void (const extent &, tree, tree)> &visit,
    tree selector)
{
  if (TREE_CODE (initializer) != CONSTRUCTOR
      || !holds_pointer_p (TREE_TYPE (initializer)))
    return visit (whole, initializer, selector);

  unsigned i;
  tree index, value;
  FOR_EACH_CONSTRUCTOR_ELT (CONSTRUCTOR_ELTS (initializer), i, index, value)
    for_each_initial_part (value,
                           index ? part_of (whole, index, TREE_TYPE (value))
                                 : extent{ whole.base, 0, 1 },
                           visit, index);
}

HOST_WIDE_INT
known_factor (tree offset)
{
  return factor_within (offset, params.offset_depth);
}

bool
holds_pointer_p (const_tree type)
{
  if (TREE_CODE (type) == ARRAY_TYPE)
    return holds_pointer_p (TREE_TYPE (type));
  if (RECORD_OR_UNION_TYPE_P (type))
    for (tree field = TYPE_FIELDS (type); field; field = DECL_CHAIN (field))
      if (TREE_CODE (field) == FIELD_DECL
          && holds_pointer_p (TREE_TYPE (field)))
        return true;
  return POINTER_TYPE_P (type);
}

} // namespace cbc
