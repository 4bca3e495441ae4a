/* A jump uses the stack above its segment's return address for these, in this
   order: arguments, copies that are passed by address, and staged values.  */

#include "gcc/gcc.h"

#include "convention/convention.h"
#include "jump/plan.h"
#include "jump/staging.h"

namespace cbc
{
namespace
{

/* A target with another result than its segment's never returns.  */
bool
returns_p (gcall *jump)
{
  tree own = TREE_TYPE (DECL_RESULT (current_function_decl));
  return VOID_TYPE_P (own)
         || useless_type_conversion_p (own, gimple_call_return_type (jump));
}

/* Whether the target of JUMP leaves its result where its segment would.  */
bool
result_in_place_p (gcall *jump)
{
  tree from = TREE_TYPE (current_function_decl),
       to = gimple_call_fntype (jump);
  if (result_in_memory_p (to))
    return result_in_memory_p (from);
  if (VOID_TYPE_P (TREE_TYPE (from)) || !returns_p (jump))
    return true;
  return !result_in_memory_p (from)
         && rtx_equal_p (
             hard_function_value (TREE_TYPE (from), from, from, true),
             hard_function_value (TREE_TYPE (from), to, to, true));
}

const char *
find_obstacle (gcall *jump, const jump_plan &plan, const argument_layout &own)
{
  const machine &cpu = this_machine ();
  if (const char *why = cpu.jump_obstacle ())
    return why;
  if (plan.layout.popped != own.popped && returns_p (jump))
    return "its target and its segment pop different amounts of arguments "
           "when they return";
  if (!result_in_place_p (jump))
    return "its target and its segment return their results in different "
           "places";
  if (!cpu.signature () && plan.need)
    return "on this machine, it cannot pass more on the stack than its "
           "segment received";
  if (!cpu.signature () && (own.any_split || plan.layout.any_split))
    return "on this machine, no argument can lie partly in registers";
  return nullptr;
}

} // namespace

jump_plan::jump_plan (gcall *jump, const argument_layout &own)
    : layout (layout_of_call (jump))
{
  const machine &cpu = this_machine ();
  tree from = TREE_TYPE (current_function_decl),
       to = gimple_call_fntype (jump);
  unsigned natural = PREFERRED_STACK_BOUNDARY;
  bool registers
      = !hard_reg_set_subset_p (preserved_by (from), preserved_by (to));
  bool no_register
      = !gimple_call_fndecl (jump) && cpu.lacks_jump_register_p (to);

  end = layout.size;
  if (layout.any_by_reference_p () || registers || no_register)
    end = ROUND_UP (std::max (end, own.size), natural / BITS_PER_UNIT);
  copies = lay_out_copies (jump, layout, end);
  if (registers)
    staged_registers = std::exchange (end, end + staged_registers_size);
  if (no_register)
    staged_target = std::exchange (end, end + staged_target_size);
  end = std::max (end, layout.room);

  if (registers || end > own.room || cpu.misaligned_entry_p ()
      || layout.alignment > std::max (own.alignment, natural))
    need = { end, layout.alignment, registers };
  checked
      = cpu.signature ()
        && (no_register || cpu.misaligned_entry_p () || convention_of (from)
            || preserved_by (from) != preserved_by (to)
            || hard_reg_set_empty_p (preserved_by (from)));
  obstacle = find_obstacle (jump, *this, own);
}

} // namespace cbc
