/* A forward goto does not disturb other uses of the name.  */

#include "check.h"

static __code
first (void)
{
  goto target ('1');
}

static __code
second (void)
{
  goto target ('2');
}

static int
shadow (int target)
{
  return target + 1;
}

static __code
by_parameter (__code (*target) (char))
{
  goto target ('3');
}

static __code
target (char letter)
{
  event (letter);
}

int
main (void)
{
  first ();
  second ();
  by_parameter (target);
  CHECK (shadow (1) == 2);
  CHECK_EVENTS ("123");
  return 0;
}
