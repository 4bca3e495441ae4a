/* The machine's own hooks decide how each argument is passed, as if the
   convention were C's.  Only the integer registers are then exchanged.  A
   convention may have more of them than C, so the machine is told each time
   that no more are taken than makes the same number be left.

   The hooks are not told whose arguments they count.  But before each call GCC
   asks where the callee's type takes the address of a result, and before a
   function's own parameters it asks where those lie.  */

#include "gcc/gcc.h"

#include "convention/convention.h"
#include "convention/registers.h"

namespace cbc
{
namespace
{

struct counting
{
  register_list registers;
  int taken = 0;
};

/* What GCC had installed.  */
decltype (targetm.calls) chained;

/* The arguments that are being counted, if their convention is ours.  */
std::unordered_map<void *, counting> counts;

/* The type whose arguments the next hook is asked about.  */
std::optional<const_tree> announced;

counting *
count_for (cumulative_args_t state)
{
  auto *own = static_cast<CUMULATIVE_ARGS *> (state.p);
  if (!own || this_machine ().trial_count_p (*own))
    return nullptr;
  if (announced)
    start_arguments (own, *std::exchange (announced, std::nullopt));
  auto found = counts.find (own);
  return found == counts.end () ? nullptr : &found->second;
}

/* Prepare STATE for the machine, and return how many registers it takes to be
   used.  Some arguments start in an even one.  */
int
present (cumulative_args_t state, const counting &count)
{
  int left = int (count.registers.size ()) - count.taken;
  int taken = std::max (int (this_machine ().c_arguments ().size ()) - left,
                        count.taken % 2);
  this_machine ().set_registers_taken (
      *static_cast<CUMULATIVE_ARGS *> (state.p), taken);
  return taken;
}

/* PLACE with C's integer register I exchanged for REGISTERS[I + SHIFT].  */
rtx
exchange (rtx place, const register_list &registers, int shift)
{
  register_list own = this_machine ().c_arguments ();
  std::vector<rtx> pieces;
  auto add = [&] (rtx reg, HOST_WIDE_INT offset) {
    size_t index = reg ? std::find (own.begin (), own.end (), REGNO (reg))
                             - own.begin ()
                       : own.size ();
    if (index == own.size ())
      return pieces.push_back (
          gen_rtx_EXPR_LIST (VOIDmode, reg, GEN_INT (offset)));
    /* A register of no particular mode counts as none.  */
    for (unsigned i = 0; i < std::max (1U, unsigned (REG_NREGS (reg))); i++)
      pieces.push_back (gen_rtx_EXPR_LIST (
          VOIDmode,
          gen_rtx_REG (REG_NREGS (reg) > 1 ? word_mode : GET_MODE (reg),
                       registers.at (index + i + shift)),
          GEN_INT (offset + i * UNITS_PER_WORD)));
  };

  if (REG_P (place))
    add (place, 0);
  else
    for (int i = 0; i < XVECLEN (place, 0); i++)
      add (XEXP (XVECEXP (place, 0, i), 0),
           INTVAL (XEXP (XVECEXP (place, 0, i), 1)));
  if (REG_P (place) && pieces.size () == 1)
    return XEXP (pieces.front (), 0);
  return gen_rtx_PARALLEL (GET_MODE (place),
                           gen_rtvec_v (pieces.size (), pieces.data ()));
}

rtx
argument_hook (cumulative_args_t state, const function_arg_info &argument)
{
  counting *count = count_for (state);
  if (!count || argument.end_marker_p ())
    return chained.function_arg (state, argument);
  int shift = count->taken - present (state, *count);
  rtx place = chained.function_arg (state, argument);
  return place ? exchange (place, count->registers, shift) : place;
}

void
advance_hook (cumulative_args_t state, const function_arg_info &argument)
{
  counting *count = count_for (state);
  int before = count ? present (state, *count) : 0;
  chained.function_arg_advance (state, argument);
  if (count)
    count->taken
        = std::min<int> (count->taken - before
                             + this_machine ().registers_taken (
                                 *static_cast<CUMULATIVE_ARGS *> (state.p)),
                         count->registers.size ());
}

/* Copying such an argument may take a call of its own.  */
bool
pass_by_reference_hook (cumulative_args_t state,
                        const function_arg_info &argument)
{
  count_for (state);
  return chained.pass_by_reference (state, argument);
}

rtx
struct_value_hook (tree fntype, int incoming)
{
  if (!incoming && currently_expanding_to_rtl)
    announced = fntype;
  return chained.struct_value_rtx (fntype, incoming);
}

rtx
argument_pointer_hook ()
{
  announced = TREE_TYPE (current_function_decl);
  return chained.internal_arg_pointer ();
}

} // namespace

void
follow_conventions ()
{
  if (chained.function_arg || this_machine ().c_arguments ().empty ())
    return;
  chained = targetm.calls;
  targetm.calls.function_arg = argument_hook;
  targetm.calls.function_incoming_arg = argument_hook;
  targetm.calls.function_arg_advance = advance_hook;
  targetm.calls.pass_by_reference = pass_by_reference_hook;
  targetm.calls.struct_value_rtx = struct_value_hook;
  targetm.calls.internal_arg_pointer = argument_pointer_hook;
}

void
start_arguments (CUMULATIVE_ARGS *state, const_tree fntype)
{
  announced.reset ();
  counts.erase (state);
  if (std::optional<convention> own = convention_of (fntype))
    counts[state].registers = own->registers;
}

void
forget_arguments ()
{
  announced.reset ();
  counts.clear ();
}

} // namespace cbc
