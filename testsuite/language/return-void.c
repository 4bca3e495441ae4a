/* In a void function, __return takes only the environment.  */

#include "check.h"

static __code
leave (__code (*done) (void *), void *env)
{
  event ('l');
  goto done (env);
}

static __code
nest (__code (*done) (void *), void *env)
{
  leave (done, env);
  NOT_REACHED ();
}

static void
direct (void)
{
  goto leave (__return, __environment);
}

static void
nested (void)
{
  goto nest (__return, __environment);
}

int
main (void)
{
  direct ();
  nested ();
  CHECK_EVENTS ("ll");
  return 0;
}
