/* In a function body, __rectype is the type of that function.  */

#include "check.h"

static __code
report (char letter, int hops)
{
  event (letter + hops);
}

static __code
walk (char letter, int hops)
{
  __rectype *targets[2] = { walk, report };
  __rectype *next = targets[hops == 3];
  goto next (letter, hops + 1);
}

static double
halve (double x)
{
  __rectype *self = halve;
  return x > 1 ? self (x / 2) : x;
}

int
main (void)
{
  walk ('a', unknown (0));
  CHECK_EVENTS ("e");
  CHECK (halve (12) == 0.75);
  return 0;
}
