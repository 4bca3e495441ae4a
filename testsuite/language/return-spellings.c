/* Both spellings name the same values, and the customary macros are silent.  */

#include "check.h"

static __code
give (int value, __code (*done) (int, void *), void *env)
{
  goto done (value, env);
}

static int
mixed (void)
{
  CHECK (__return == _CbC_return && __environment == _CbC_environment);
  goto give (1, _CbC_return, __environment);
}

#define __return _CbC_return
#define __environment _CbC_environment

static int
through_macros (void)
{
  goto give (2, __return, __environment);
}

int
main (void)
{
  CHECK (mixed () == 1 && through_macros () == 2);
  return 0;
}
