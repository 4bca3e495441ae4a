/* A jump overwrites its segment's own stack arguments, so whatever may come
   from those is read first:

     goto f (b, a);    =>    t1 = b; t2 = a; barrier; goto f (t1, t2);

   Where the convention passes the address of a copy, the copy would be in the
   frame.  It goes into the argument area instead, after the arguments.  */

#include "gcc/gcc.h"

#include "gcc/emit.h"
#include "gcc/flags.h"
#include "jump/arguments.h"
#include "machine/machine.h"

namespace cbc
{
namespace
{

/* Whether ARGUMENT is a parameter that already lies at PLACE.  */
bool
in_place_p (tree argument, const argument_place &place,
            const argument_layout &own)
{
  tree parameter = DECL_ARGUMENTS (current_function_decl);
  for (const argument_place &source : own.places)
    {
      if (parameter == argument)
        return !place.by_reference && source.offset == place.offset
               && source.size == place.size
               && place.size == int_size_in_bytes (TREE_TYPE (argument));
      parameter = DECL_CHAIN (parameter);
    }
  return false;
}

bool
any_parameter_p (const std::function<bool (tree)> &test)
{
  for (tree p = DECL_ARGUMENTS (current_function_decl); p; p = DECL_CHAIN (p))
    if (test (p))
      return true;
  return false;
}

/* Whether the memory REFERENCE may be among the incoming arguments.  */
bool
maybe_incoming_p (tree reference)
{
  tree base = get_base_address (reference);
  if (DECL_P (base))
    return TREE_CODE (base) == PARM_DECL;
  return cfun->stdarg
         || any_parameter_p ([] (tree p) { return TREE_ADDRESSABLE (p); });
}

/* Whether GCC keeps a parameter of TYPE in its slot, and not in a register. */
bool
stays_in_slot_p (tree type)
{
  return TYPE_MODE (type) == BLKmode
         || (flag_float_store && FLOAT_TYPE_P (type));
}

/* Whether the register VALUE is a parameter whose slot is PLACE and holds it
   still.  */
bool
untouched_p (tree value, const argument_place &place,
             const argument_layout &own)
{
  return optimize && TREE_CODE (value) == SSA_NAME
         && SSA_NAME_IS_DEFAULT_DEF (value)
         && !stays_in_slot_p (TREE_TYPE (value))
         && in_place_p (SSA_NAME_VAR (value), place, own);
}

/* A copy of the register VALUE that GCC cannot keep in a parameter's slot.  */
tree
emit_detached (gcall *jump, tree value)
{
  if (!stays_in_slot_p (TREE_TYPE (value)))
    return emit_value (jump, value);
  tree memory = create_tmp_var (TYPE_MAIN_VARIANT (TREE_TYPE (value)));
  DECL_NOT_GIMPLE_REG_P (memory) = 1;
  emit_before (jump, gimple_build_assign (memory, value));
  return emit_value (jump, memory);
}

void
read_arguments_first (gcall *jump, const argument_layout &layout,
                      const argument_layout &own, bool everything)
{
  std::vector<unsigned> untouched;
  for (unsigned i = 0; i < gimple_call_num_args (jump); i++)
    {
      tree argument = gimple_call_arg (jump, i);
      if (!everything && untouched_p (argument, layout.places[i], own))
        untouched.push_back (i);
      else if (TREE_CODE (argument) == SSA_NAME)
        argument = emit_detached (jump, argument);
      else if (memory_operand_p (argument)
               && (everything
                   || (maybe_incoming_p (argument)
                       && !in_place_p (argument, layout.places[i], own))))
        argument = emit_value (jump, argument);
      gimple_call_set_arg (jump, i, argument);
    }
  if (TREE_CODE (gimple_call_fn (jump)) == SSA_NAME)
    gimple_call_set_fn (jump, emit_value (jump, gimple_call_fn (jump)));

  /* GCC would put off a load until the argument is stored.  */
  if (everything || cfun->stdarg || any_parameter_p ([] (tree p) {
        return !is_gimple_reg (p) || stays_in_slot_p (TREE_TYPE (p));
      }))
    emit_before (jump, build_barrier (""));

  /* It would likewise put off arithmetic on a parameter that is in its slot.
   */
  if (any_parameter_p ([] (tree p) {
        return is_gimple_reg (p) && stays_in_slot_p (TREE_TYPE (p));
      }))
    override_flag (flag_tree_ter, 0);

  /* GCC drops a store of what it has just loaded from the same place.  */
  for (unsigned i : untouched)
    gimple_call_set_arg (
        jump, i,
        emit_value (jump, incoming_slot (TREE_TYPE (gimple_call_arg (jump, i)),
                                         layout.places[i].offset)));
}

/* The bytes that a copy of TYPE takes in the area, with room to align it.  */
HOST_WIDE_INT
copy_size (tree type)
{
  HOST_WIDE_INT unit = PREFERRED_STACK_BOUNDARY / BITS_PER_UNIT;
  HOST_WIDE_INT slack
      = std::max<HOST_WIDE_INT> (TYPE_ALIGN_UNIT (type) - unit, 0);
  return ROUND_UP (int_size_in_bytes (type) + slack, unit);
}

/* Copy argument INDEX of JUMP to OFFSET in the area, and pass its address.  */
void
pass_from_area (gcall *jump, unsigned index, HOST_WIDE_INT offset)
{
  tree argument = gimple_call_arg (jump, index);
  tree type = TREE_TYPE (argument);
  HOST_WIDE_INT alignment = TYPE_ALIGN_UNIT (type);
  tree address = fold_build_pointer_plus_hwi (
      emit_opaque (jump, emit_incoming_address (jump)),
      offset + alignment - 1);
  address
      = emit_value (jump, build2 (BIT_AND_EXPR, ptr_type_node, address,
                                  build_int_cst (ptr_type_node, -alignment)));
  emit_before (
      jump, gimple_build_assign (
                build2 (MEM_REF, type, address, null_pointer_node), argument));
  gimple_call_set_arg (jump, index, address);
}

} // namespace

void
secure_arguments (gcall *jump, const argument_layout &layout,
                  const argument_layout &own, bool frame_goes_early)
{
  if (layout.size || layout.any_by_reference_p () || frame_goes_early)
    read_arguments_first (jump, layout, own,
                          frame_goes_early || own.any_by_reference_p ()
                              || !this_machine ().signature ());
}

copy_offsets
lay_out_copies (gcall *jump, const argument_layout &layout, HOST_WIDE_INT &end)
{
  copy_offsets offsets;
  for (unsigned i = 0; i < layout.places.size (); i++)
    if (layout.places[i].by_reference)
      offsets[i] = std::exchange (
          end, end + copy_size (TREE_TYPE (gimple_call_arg (jump, i))));
  return offsets;
}

HOST_WIDE_INT
size_of_copies (tree fndecl, const argument_layout &layout)
{
  HOST_WIDE_INT size = 0;
  auto place = layout.places.begin ();
  for (tree p = DECL_ARGUMENTS (fndecl); p; p = DECL_CHAIN (p))
    if (place++->by_reference)
      size += copy_size (TREE_TYPE (p));
  return size;
}

void
pass_copies (gcall *jump, const copy_offsets &offsets)
{
  for (auto [index, offset] : offsets)
    pass_from_area (jump, index, offset);
}

} // namespace cbc
