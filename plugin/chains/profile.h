/* Where each indirect goto went in the runs that were profiled.  */

#ifndef CBC_CHAINS_PROFILE_H
#define CBC_CHAINS_PROFILE_H

namespace cbc
{

/* The pass that saves GCC's value profiles of the gotos, before GCC drops
   them.  */
unsigned keep_value_profiles (function *);

struct value_profile
{
  gcov_type total = 0;

  /* The profile_id of each target with its count, the highest first.  */
  std::vector<std::pair<int, gcov_type>> counts;
};

/* The profile of CALL, less the targets that are tested for just before.  */
value_profile value_profile_of (gcall *call);

} // namespace cbc

#endif
