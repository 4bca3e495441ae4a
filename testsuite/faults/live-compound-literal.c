/* A compound literal still in scope must not block the jump.  */

#include "check.h"

static long laps;

static OPAQUE __code
step (long n)
{
  long *pair = (long[]){ n, 1 };
  escape (pair);
  laps++;
  if (n > 1)
    goto step (pair[0] - pair[1]);
}

int
main (void)
{
  step (HOPS);
  CHECK (laps == HOPS);
  return 0;
}
