/* Changing GCC's options for one function.  After inlining that is safe to do
   in place, and far cheaper than an `optimize' attribute.  */

#include "gcc/gcc.h"

#include "gcc/flags.h"

namespace cbc
{
namespace
{

std::map<int *, int> saved_flags;

} // namespace

void
override_flag (int &flag, int value)
{
  saved_flags.emplace (&flag, std::exchange (flag, value));
}

void
restore_flags ()
{
  for (auto [flag, value] : std::exchange (saved_flags, {}))
    *flag = value;
}

} // namespace cbc
