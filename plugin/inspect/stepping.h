/* Line numbers that let a debugger step across a goto.  */

#ifndef CBC_INSPECT_STEPPING_H
#define CBC_INSPECT_STEPPING_H

namespace cbc
{

/* The pass, which runs once the epilogues have been made.  */
unsigned locate_epilogues (function *fun);

} // namespace cbc

#endif
