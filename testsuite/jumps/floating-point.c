/* Floating arguments in registers and on the stack, long double and complex.  */

#include "check.h"

static long laps;

static OPAQUE __code
narrow (float x)
{
  if (laps++ < HOPS)
    goto many (x, 2, 3, 4, 5, 6, 7, 8, 9, 10);
}

static OPAQUE __code
many (double a, float b, double c, double d, double e, double f, double g,
      double h, float i, double j)
{
  goto extended (a + b + c + d, e + f + g + h + i + j,
                 __builtin_complex (a, j), 0);
}

static OPAQUE __code
extended (long double x, long double y, double _Complex z, int swapped)
{
  if (!swapped)
    goto extended (y, x, z, 1);
  CHECK (x == 45 && y == 10 && z == __builtin_complex (1.0, 10.0));
  goto narrow (y - 9);
}

int
main (void)
{
  narrow (1);
  CHECK (laps == HOPS + 1);
  return 0;
}
