/* Recording each thread's latest gotos, for the debugger.  */

#ifndef CBC_INSPECT_TRACE_H
#define CBC_INSPECT_TRACE_H

namespace cbc
{

/* The pass, which runs before any optimisation and before SSA form.  */
unsigned trace_gotos (function *fun);

} // namespace cbc

#endif
