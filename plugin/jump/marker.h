/* Markers: statements that carry a place in GIMPLE over to RTL.  */

#ifndef CBC_JUMP_MARKER_H
#define CBC_JUMP_MARKER_H

namespace cbc
{

/* Call VISIT on each instruction made from build_barrier (TEXT), and then
   delete the instruction.  */
void consume_markers (const char *text,
                      const std::function<void (rtx_insn *)> &visit);

/* A copy of the memory operand of MARKER.  */
rtx marker_output (rtx_insn *marker);

/* The call instruction that MARKER follows.  */
rtx_insn *call_before (rtx_insn *marker);

} // namespace cbc

#endif
