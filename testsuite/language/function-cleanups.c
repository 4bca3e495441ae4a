/* The cleanups at a C function's goto run once, after the chain.  */

#include "check.h"

static __code
chain (int value, __code (*done) (int, void *), void *env)
{
  event ('c');
  if (value)
    goto done (value, env);
}

static OPAQUE void
nested_call (int value, __code (*done) (int, void *), void *env)
{
  chain (value, done, env);
  NOT_REACHED ();
}

static __code
nested (int value, __code (*done) (int, void *), void *env)
{
  nested_call (value, done, env);
  NOT_REACHED ();
}

static int
start (int value)
{
  ON_EXIT (a, 'a');
  {
    ON_EXIT (x, 'x');
  }
  {
    ON_EXIT (b, 'b');
    if (value == 2)
      goto nested (value, __return, __environment);
  }
  ON_EXIT (d, 'd');
  goto chain (value, __return, __environment);
}

int
main (void)
{
  CHECK (start (unknown (0)) == 0);
  CHECK_EVENTS ("xbcda");
  CHECK (start (unknown (1)) == 1);
  CHECK_EVENTS ("xbcda");
  CHECK (start (unknown (2)) == 2);
  CHECK_EVENTS ("xcba");
  return 0;
}
