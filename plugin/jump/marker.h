/* Markers, which carry a place in GIMPLE over to RTL, and tags, which stay on
   a call instruction from there to the end.  */

#ifndef CBC_JUMP_MARKER_H
#define CBC_JUMP_MARKER_H

namespace cbc
{

/* A statement that no memory access crosses, and that carries NUMBER.  It
   writes the memory OUTPUT if there is one.  */
gasm *build_marker (const char *name, long number = 0,
                    tree output = NULL_TREE);

/* Call VISIT on the instruction and number of each marker called NAME, and
   then delete the instruction.  */
void consume_markers (const char *name,
                      const std::function<void (rtx_insn *, long)> &visit);

/* A copy of the memory operand of MARKER.  */
rtx marker_output (rtx_insn *marker);

/* The call instruction that MARKER follows.  */
rtx_insn *call_before (rtx_insn *marker);

/* The jump that MARKER leads to, or null if it has not become one.  */
rtx_insn *jump_after (rtx_insn *marker);

enum class tag
{
  signature,
  staged_register,
  staged_target
};

void tag_call (rtx_insn *call, tag kind, long number);

/* Call VISIT on each instruction with a tag of KIND, and the tag's number.  */
void for_each_tag (tag kind,
                   const std::function<void (rtx_insn *, long)> &visit);

} // namespace cbc

#endif
