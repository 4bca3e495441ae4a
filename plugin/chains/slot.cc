/* Roughly where in memory a value is kept.  */

#include "gcc/gcc.h"

#include "chains/slot.h"

namespace cbc
{
namespace
{

slot
member_slot (tree field)
{
  tree position = byte_position (field);
  return { field, tree_fits_shwi_p (position) ? tree_to_shwi (position) : 0 };
}

slot
element_slot (tree index, HOST_WIDE_INT scale)
{
  if (index && tree_fits_shwi_p (index))
    return { NULL_TREE,
             std::max (tree_to_shwi (index) * scale, slot::anywhere) };
  return { NULL_TREE, slot::anywhere, index, scale };
}

/* The statement that adds an offset to give POINTER, or null.  */
gimple *
addition_for (tree pointer)
{
  gimple *definition = TREE_CODE (pointer) == SSA_NAME
                           ? SSA_NAME_DEF_STMT (pointer)
                           : nullptr;
  return definition && is_gimple_assign (definition)
                 && gimple_assign_rhs_code (definition) == POINTER_PLUS_EXPR
             ? definition
             : nullptr;
}

/* The slot at OFFSET from ADDRESS.  */
slot
pointed_slot (tree address, HOST_WIDE_INT offset)
{
  auto [pointer, distance] = split_pointer (address);
  offset += distance;
  if (gimple *addition = addition_for (pointer))
    return element_slot (offset ? NULL_TREE : gimple_assign_rhs2 (addition),
                         1);

  slot result = { NULL_TREE, std::max (offset, slot::anywhere) };
  result.moving = TREE_CODE (pointer) == SSA_NAME
                  && (SSA_NAME_IS_DEFAULT_DEF (pointer)
                      || is_a<gphi *> (SSA_NAME_DEF_STMT (pointer)));
  return result;
}

} // namespace

std::pair<tree, HOST_WIDE_INT>
split_pointer (tree pointer)
{
  HOST_WIDE_INT offset = 0;
  for (gimple *addition = addition_for (pointer);
       addition && cst_and_fits_in_hwi (gimple_assign_rhs2 (addition));
       addition = addition_for (pointer))
    {
      offset += int_cst_value (gimple_assign_rhs2 (addition));
      pointer = gimple_assign_rhs1 (addition);
    }
  return { pointer, offset };
}

slot
selected_slot (tree selector, HOST_WIDE_INT size)
{
  return TREE_CODE (selector) == FIELD_DECL ? member_slot (selector)
                                            : element_slot (selector, size);
}

slot
slot_of (tree reference)
{
  switch (TREE_CODE (reference))
    {
    case COMPONENT_REF:
    case ARRAY_REF:
      return selected_slot (TREE_OPERAND (reference, 1),
                            int_size_in_bytes (TREE_TYPE (reference)));
    case MEM_REF:
      return pointed_slot (TREE_OPERAND (reference, 0),
                           int_cst_value (TREE_OPERAND (reference, 1)));
    default:
      return DECL_P (reference) ? slot{ reference, 0 } : slot ();
    }
}

} // namespace cbc
