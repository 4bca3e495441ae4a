/* Functions that preserve no register, and their callers.  */

#ifndef CBC_CONVENTION_SAVING_H
#define CBC_CONVENTION_SAVING_H

namespace cbc
{

/* Have the call INSN overwrite every register that its callee can be excused
   from preserving.  */
void clobber_all_registers (rtx_insn *insn);

/* The pass, which runs right after expansion.  */
unsigned apply_conventions (function *fun);

} // namespace cbc

#endif
