/* GCC puts every epilogue on the line of the closing brace.  Stepping over a
   goto would visit that line, and then the goto's line again.  So the epilogue
   before a jump belongs to the goto.  */

#include "gcc/gcc.h"

#include "gcc/emit.h"
#include "inspect/stepping.h"
#include "segment.h"

namespace cbc
{

unsigned
locate_epilogues (function *fun)
{
  if (!segment_p (fun->decl))
    return 0;
  for (rtx_insn *jump : sibling_calls ())
    for (rtx_insn *insn = prev_nonnote_nondebug_insn (jump);
         insn && NONJUMP_INSN_P (insn) && epilogue_contains (insn);
         insn = prev_nonnote_nondebug_insn (insn))
      INSN_LOCATION (insn) = INSN_LOCATION (jump);
  return 0;
}

} // namespace cbc
