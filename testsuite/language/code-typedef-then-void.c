/* A segment declared through a typedef stays one when defined as void.  */

#include "check.h"

typedef __code step (long);

static step count;
static long hops;

static void
count (long n)
{
  if (n == 0)
    return;
  hops++;
  goto count (n - 1);
}

int
main (void)
{
  count (unknown (HOPS));
  CHECK (hops == HOPS);
  return 0;
}
