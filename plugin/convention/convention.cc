/* A convention is an attribute of a function type: preserve_none, or one that
   spells out the registers that the optimiser has chosen.  */

#include "gcc/gcc.h"

#include "convention/convention.h"
#include "segment.h"

namespace cbc
{
namespace
{

const char preserve_none[] = "preserve_none";
const char chosen_attribute[] = "cbc convention";

bool preserve_none_is_ours;

tree
handle_preserve_none (tree *type, tree name, tree, int, bool *no_add_attrs)
{
  unit_has_cbc = true;
  *no_add_attrs = true;
  if (stdarg_p (*type))
    error ("%qE attribute on a function with variable arguments", name);
  else if (this_machine ().other_convention_p (*type))
    error ("%qE attribute on a function of another calling convention", name);
  else
    *no_add_attrs = false;
  return NULL_TREE;
}

} // namespace

void
register_preserve_none (void *, void *)
{
  static const attribute_spec spec
      = { preserve_none,        0,      0, false, true, true, true,
          handle_preserve_none, nullptr };
  preserve_none_is_ours
      = !this_machine ().c_arguments ().empty ()
        && !lookup_attribute_spec (get_identifier (preserve_none));
  if (preserve_none_is_ours)
    register_attribute (&spec);
}

std::optional<convention>
convention_of (const_tree fntype)
{
  tree attributes = fntype ? TYPE_ATTRIBUTES (fntype) : NULL_TREE;
  if (tree chosen = lookup_attribute (chosen_attribute, attributes))
    {
      tree numbers = TREE_VALUE (chosen);
      convention result = { {}, tree_to_shwi (TREE_VALUE (numbers)) };
      while ((numbers = TREE_CHAIN (numbers)))
        result.registers.push_back (tree_to_shwi (TREE_VALUE (numbers)));
      return result;
    }
  if (lookup_attribute (preserve_none, attributes) && preserve_none_is_ours
      && !this_machine ().other_convention_p (fntype))
    return convention{ this_machine ().preserve_none_arguments () };
  return std::nullopt;
}

tree
with_convention (tree fntype, const convention &chosen)
{
  tree numbers = build_tree_list (NULL_TREE, size_int (chosen.room));
  for (unsigned regno : chosen.registers)
    numbers = tree_cons (NULL_TREE, size_int (regno), numbers);
  tree result = build_distinct_type_copy (fntype);
  TYPE_ATTRIBUTES (result)
      = tree_cons (get_identifier (chosen_attribute), nreverse (numbers),
                   TYPE_ATTRIBUTES (fntype));
  return result;
}

HARD_REG_SET
excusable_registers ()
{
  HARD_REG_SET registers = accessible_reg_set & ~fixed_reg_set;
  CLEAR_HARD_REG_BIT (registers, HARD_FRAME_POINTER_REGNUM);
  return registers;
}

HARD_REG_SET
preserved_by (const_tree fntype)
{
  if (convention_of (fntype))
    return {};
  return this_machine ().preserved_by (fntype) & excusable_registers ();
}

} // namespace cbc
