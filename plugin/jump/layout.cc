/* Ask the target's hooks what they will tell expand_call.  */

#include "gcc/gcc.h"

#include "convention/convention.h"
#include "convention/registers.h"
#include "gcc/emit.h"
#include "jump/layout.h"

namespace cbc
{
namespace
{

/* The layout of arguments of TYPES for FNTYPE.  FNDECL may be null.  */
argument_layout
compute_layout (tree fntype, tree fndecl, std::vector<tree> types)
{
  bool hidden = result_in_memory_p (fntype)
                && !targetm.calls.struct_value_rtx (fntype, 0);
  if (hidden)
    types.insert (types.begin (), ptr_type_node);
  size_t named = stdarg_p (fntype)
                     ? list_length (TYPE_ARG_TYPES (fntype)) + hidden
                     : types.size ();
  CUMULATIVE_ARGS state;
  INIT_CUMULATIVE_ARGS (state, fntype, NULL_RTX, fndecl, named);
  start_arguments (&state, fntype);
  cumulative_args_t packed = pack_cumulative_args (&state);
  int register_space = 0;
#ifdef REG_PARM_STACK_SPACE
  register_space = REG_PARM_STACK_SPACE (fndecl ? fndecl : fntype);
#endif

  argument_layout layout;
  args_size used = {};
  for (tree type : types)
    {
      if (RECORD_OR_UNION_TYPE_P (type) && TYPE_TRANSPARENT_AGGR (type))
        type = TREE_TYPE (first_field (type));
      function_arg_info argument (type, layout.places.size () < named);
      argument_place place;
      place.by_reference = apply_pass_by_reference_rules (&state, argument);

      rtx reg = targetm.calls.function_arg (packed, argument);
      int partial
          = reg ? targetm.calls.arg_partial_bytes (packed, argument) : 0;
      layout.any_split |= partial != 0;
      if (!reg || partial || register_space
          || targetm.calls.must_pass_in_stack (argument))
        {
          locate_and_pad_arg_data where = {};
          locate_and_pad_parm (argument.mode, argument.type, reg != NULL_RTX,
                               register_space, partial, fndecl, &used, &where);
          /* A slot that goes with a register does not hold the value.  */
          if (!reg)
            {
              place.offset = where.slot_offset.constant.to_constant ();
              place.size = where.size.constant.to_constant ();
            }
          used.constant += where.size.constant;
          layout.alignment = std::max (layout.alignment, where.boundary);
        }
      targetm.calls.function_arg_advance (packed, argument);
      layout.places.push_back (place);
    }
  layout.size
      = std::max<HOST_WIDE_INT> (used.constant.to_constant (), register_space);
  layout.popped = targetm.calls.return_pops_args (fndecl, fntype, layout.size)
                      .to_constant ();
  layout.room = std::max (
      layout.size, convention_of (fntype).value_or (convention ()).room);
  if (hidden)
    layout.places.erase (layout.places.begin ());
  start_arguments (&state, NULL_TREE);
  return layout;
}

/* GIMPLE has no name for where the stack arguments begin, so make a variable
   that lives there.  */
tree
incoming_address ()
{
  tree variable = create_tmp_var_raw (
      build_array_type (char_type_node, NULL_TREE), "arguments");
  DECL_CONTEXT (variable) = current_function_decl;
  TREE_ADDRESSABLE (variable) = 1;
  SET_DECL_RTL (variable, gen_rtx_MEM (BLKmode, virtual_incoming_args_rtx));
  return build1 (ADDR_EXPR, ptr_type_node, variable);
}

} // namespace

bool
result_in_memory_p (tree fntype)
{
  return aggregate_value_p (TREE_TYPE (fntype), fntype);
}

bool
argument_layout::any_by_reference_p () const
{
  return std::any_of (places.begin (), places.end (),
                      [] (const argument_place &p) { return p.by_reference; });
}

argument_layout
layout_of_call (gcall *call)
{
  std::vector<tree> types;
  for (unsigned i = 0; i < gimple_call_num_args (call); i++)
    types.push_back (TREE_TYPE (gimple_call_arg (call, i)));
  return compute_layout (gimple_call_fntype (call), gimple_call_fndecl (call),
                         types);
}

argument_layout
layout_of_parameters (tree fndecl)
{
  std::vector<tree> types;
  for (tree p = DECL_ARGUMENTS (fndecl); p; p = DECL_CHAIN (p))
    types.push_back (DECL_ARG_TYPE (p));
  return compute_layout (TREE_TYPE (fndecl), fndecl, types);
}

tree
incoming_slot (tree type, HOST_WIDE_INT offset)
{
  return build2 (MEM_REF, build_aligned_type (type, PARM_BOUNDARY),
                 incoming_address (), build_int_cst (ptr_type_node, offset));
}

tree
emit_incoming_address (gimple *before)
{
  return emit_value (before, incoming_address ());
}

} // namespace cbc
