/* Calling conventions that the plugin adds to GCC's.  */

#ifndef CBC_CONVENTION_CONVENTION_H
#define CBC_CONVENTION_CONVENTION_H

#include "machine/machine.h"

namespace cbc
{

/* A function of such a convention preserves no register.  */
struct convention
{
  register_list registers; /* For integer arguments.  */
  /* Each caller makes this many bytes of room for arguments on the stack.  */
  HOST_WIDE_INT room = 0;

  bool
  operator== (const convention &other) const
  {
    return registers == other.registers && room == other.room;
  }
};

/* Add the attribute preserve_none, unless GCC has it.  */
void register_preserve_none (void *, void *);

/* The convention of FNTYPE, which may be null, if it is not one of GCC's.  */
std::optional<convention> convention_of (const_tree fntype);

/* FNTYPE, but of the convention CHOSEN.  */
tree with_convention (tree fntype, const convention &chosen);

/* The registers, other than the frame pointer, that a function of FNTYPE
   preserves.  */
HARD_REG_SET preserved_by (const_tree fntype);

/* Those that a function can be excused from preserving.  */
HARD_REG_SET excusable_registers ();

} // namespace cbc

#endif
