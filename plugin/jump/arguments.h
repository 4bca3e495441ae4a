/* Getting the arguments of a jump to their places safely.  */

#ifndef CBC_JUMP_ARGUMENTS_H
#define CBC_JUMP_ARGUMENTS_H

#include "jump/layout.h"

namespace cbc
{

/* Arrange for JUMP, whose arguments have LAYOUT, to read them before it
   overwrites the parameters, whose layout is OWN.  If FRAME_GOES_EARLY, the
   function's variables are gone before the arguments are passed.  */
void secure_arguments (gcall *jump, const argument_layout &layout,
                       const argument_layout &own, bool frame_goes_early);

/* Where in the area the copy of each argument lies that is passed by
   reference.  */
using copy_offsets = std::map<unsigned, HOST_WIDE_INT>;

/* Put those of JUMP from END on, and advance that.  */
copy_offsets lay_out_copies (gcall *jump, const argument_layout &layout,
                             HOST_WIDE_INT &end);

/* The bytes that they take for a goto to FNDECL, whose layout that is.  */
HOST_WIDE_INT size_of_copies (tree fndecl, const argument_layout &layout);

/* Have JUMP make them, and pass their addresses.  */
void pass_copies (gcall *jump, const copy_offsets &offsets);

} // namespace cbc

#endif
