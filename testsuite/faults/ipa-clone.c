/* A clone that has lost parameters must still be able to jump.  */

#include "check.h"

static long laps;

static __attribute__ ((noinline)) __code
cloned (long n, int constant, int unused, const long *only_read)
{
  (void)unused;
  goto wide (n, constant, 2, 3, 4, 5, 6, 7, 8, *only_read);
}

OPAQUE __code
wide (long n, int a, int b, int c, int d, int e, int f, int g, int h, long i)
{
  CHECK (a + b + c + d + e + f + g + h == 36 && i == laps);
  laps++;
  if (n > 1)
    goto cloned (n - 1, 1, b, &laps);
}

int
main (void)
{
  cloned (unknown (HOPS), 1, 0, &laps);
  CHECK (laps == HOPS);
  return 0;
}
