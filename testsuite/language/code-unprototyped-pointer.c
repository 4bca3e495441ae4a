/* A goto through `__code (*p) ()' applies the default promotions.
   { dg-options "-std=gnu17" } */

#include "check.h"

static double result;

static __code
add (long n, double sum, int step, __code (*next) ())
{
  float narrow_sum = sum + step;
  char narrow_step = step;
  if (n == 0)
    {
      result = sum;
      return;
    }
  goto next (n - 1, narrow_sum, narrow_step, next);
}

int
main (void)
{
  add (unknown (HOPS), 0.5, 2, add);
  CHECK (result == 2 * HOPS + 0.5);
  return 0;
}
