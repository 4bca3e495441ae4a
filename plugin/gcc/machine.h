/* Every difference between target machines that matters to the plugin.  */

#ifndef CBC_GCC_MACHINE_H
#define CBC_GCC_MACHINE_H

namespace cbc
{

/* Two 32-bit words that execute as no operation.  After a call instruction
   they tell the callee that the caller reserved an argument area.  Objects
   built by different releases of the plugin must agree on them.  */
struct area_signature
{
  const char *directive; /* Assembles a word as an instruction.  */
  uint32_t first;
  uint32_t second; /* For the smallest area.  */
  uint32_t step;   /* Added to the second word for each larger size.  */
};

/* This machine's signature, or null if the plugin does not know the machine's
   stack well enough to rely on its layout.  */
const area_signature *machine_area_signature ();

/* Whether the machine can jump to FNDECL only through a pointer.  */
bool machine_needs_indirect_jump_p (tree fndecl);

/* Whether padding may be added after branches have been given their
   lengths.  */
bool machine_pads_freely_p ();

} // namespace cbc

#endif
