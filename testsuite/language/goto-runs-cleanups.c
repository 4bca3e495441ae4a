/* Cleanups run after the arguments are evaluated, innermost first, and before
   the target starts.  */

#include "check.h"

static __code
target (int unused)
{
  (void)unused;
  event ('T');
}

static __code
start (int inner)
{
  ON_EXIT (a, 'a');
  {
    ON_EXIT (b, 'b');
    ON_EXIT (c, 'c');
    if (inner)
      goto target ((event ('A'), 0));
  }
  goto target ((event ('B'), 0));
}

int
main (void)
{
  start (unknown (1));
  CHECK_EVENTS ("AcbaT");
  start (unknown (0));
  CHECK_EVENTS ("cbBaT");
  return 0;
}
