/* Changing GCC's options for one function.  */

#ifndef CBC_GCC_FLAGS_H
#define CBC_GCC_FLAGS_H

namespace cbc
{

/* Have restore_flags call UNDO.  */
void undo_later (std::function<void ()> undo);

/* Set the variable FLAG of GCC to VALUE until restore_flags.  */
template <typename Flag, typename Value>
void
override_flag (Flag &flag, Value value)
{
  undo_later ([&flag, old = std::exchange (flag, value)] { flag = old; });
}

/* Call when a function has been parsed or compiled.  */
void restore_flags ();

} // namespace cbc

#endif
