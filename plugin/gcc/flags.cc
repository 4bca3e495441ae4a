/* Changing GCC's options for one function.  After inlining that is safe to do
   in place, and far cheaper than an `optimize' attribute.  */

#include "gcc/gcc.h"

#include "gcc/flags.h"

namespace cbc
{
namespace
{

std::vector<std::function<void ()>> undoing;

} // namespace

void
undo_later (std::function<void ()> undo)
{
  undoing.push_back (std::move (undo));
}

void
restore_flags ()
{
  for (; !undoing.empty (); undoing.pop_back ())
    undoing.back () ();
}

} // namespace cbc
