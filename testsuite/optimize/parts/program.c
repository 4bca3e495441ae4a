/* Runs library.c, with a segment of its own in the cycle if REPLACE.  */

#include "check.h"

extern long laps;
__code even (long, __code (**) ());

#if REPLACE
__code
odd (long n, __code (**next) ())
{
  laps += 3;
  goto (*next) (n - 1, next);
}
#endif

int
main (void)
{
  __code (*next) ();
  even (HOPS, &next);
  CHECK (next == even && laps == (REPLACE ? 3 : 1) * HOPS);
  return 0;
}
