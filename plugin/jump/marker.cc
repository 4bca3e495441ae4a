/* A marker is an asm statement whose text is never assembled.  */

#include "gcc/gcc.h"

#include "jump/marker.h"

namespace cbc
{

void
consume_markers (const char *text,
                 const std::function<void (rtx_insn *)> &visit)
{
  std::vector<rtx_insn *> markers;
  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    if (NONJUMP_INSN_P (insn))
      if (rtx operands = extract_asm_operands (PATTERN (insn));
          operands && !strcmp (ASM_OPERANDS_TEMPLATE (operands), text))
        markers.push_back (insn);

  for (rtx_insn *marker : markers)
    {
      visit (marker);
      delete_insn (marker);
    }
}

rtx
marker_output (rtx_insn *marker)
{
  return copy_rtx (SET_DEST (XVECEXP (PATTERN (marker), 0, 0)));
}

rtx_insn *
call_before (rtx_insn *marker)
{
  rtx_insn *insn = marker;
  while (!CALL_P (insn))
    {
      basic_block bb = BLOCK_FOR_INSN (insn);
      insn = insn == BB_HEAD (bb) ? BB_END (single_pred (bb))
                                  : PREV_INSN (insn);
    }
  return insn;
}

} // namespace cbc
