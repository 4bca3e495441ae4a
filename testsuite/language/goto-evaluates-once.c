/* The target and the arguments are evaluated once.  */

#include "check.h"

static int picks, firsts, seconds, arrivals;

static __code
target (int a, int b)
{
  CHECK (a == 0 && b == 1);
  arrivals++;
}

static __code (*pick (void)) (int, int)
{
  picks++;
  return target;
}

static __code
segment (void)
{
  goto pick () (firsts++, ++seconds);
}

static void
function (void)
{
  goto pick () (--firsts, seconds--);
}

int
main (void)
{
  segment ();
  CHECK (picks == 1 && firsts == 1 && seconds == 1 && arrivals == 1);
  function ();
  CHECK (picks == 2 && firsts == 0 && seconds == 0 && arrivals == 2);
  return 0;
}
