/* The stubs that a program leaves out.  */

#ifndef CBC_GEARS_STUB_H
#define CBC_GEARS_STUB_H

#include "gears/program.h"

namespace cbc
{

/* Declare NAME if it is that of the stub of a known segment.  */
void declare_stub (tree name);

/* Let the program's new declaration FNDECL override such a declaration.  */
void yield_to_declared_stub (tree fndecl);

/* FNDECL has been declared or defined.  Once a segment is defined, count on
   its stub being defined too.  */
void promise_stub (tree fndecl);

/* Define the stubs that UNIT needs and has not defined.  */
void define_stubs (const program &unit);

} // namespace cbc

#endif
