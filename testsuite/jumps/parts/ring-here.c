#include "check.h"
#include "ring.h"

static long laps;

__code
here (long n)
{
  struct load load = { { 1, [11] = 12 } };
  if (n == 0)
    return;
  laps++;
  if (n % 2)
    goto there (n);
  goto there_loaded (load, n, here);
}

int
main (void)
{
  here (unknown (4 * HOPS));
  CHECK (laps == 4 * HOPS);
  return 0;
}
