/* Changing GCC's options for one function.  */

#ifndef CBC_GCC_FLAGS_H
#define CBC_GCC_FLAGS_H

namespace cbc
{

/* Set the option variable FLAG to VALUE until restore_flags.  */
void override_flag (int &flag, int value);

/* Call when a function has been parsed or compiled.  */
void restore_flags ();

} // namespace cbc

#endif
