/* The pair works throughout the activation, not only under its own goto.  */

#include "check.h"

static OPAQUE __code
give (int value, __code (*done) (int, void *), void *env)
{
  goto done (value, env);
}

static int
start (int value)
{
  if (value)
    give (value, __return, __environment);
  return -1;
}

int
main (void)
{
  CHECK (start (unknown (5)) == 5);
  CHECK (start (unknown (0)) == -1);
  return 0;
}
