/* The machine that this GCC compiles for.  */

#include "gcc/gcc.h"

#include "machine/machine.h"

namespace cbc
{
namespace
{

const machine *registered;

} // namespace

HARD_REG_SET
machine::preserved_by (const_tree fntype) const
{
  return ~fntype_abi (fntype).full_and_partial_reg_clobbers ();
}

machine_registration::machine_registration (const machine *known)
{
  registered = known;
}

const machine &
this_machine ()
{
  static const machine unknown;
  return registered ? *registered : unknown;
}

} // namespace cbc
