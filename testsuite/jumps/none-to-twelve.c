/* From no arguments to twelve and back, through every size between.  */

#include "check.h"

static long laps;

static OPAQUE __code
none (void)
{
  if (laps++ < HOPS)
    goto three (1, 2, 3);
}

static OPAQUE __code
three (long a, long b, long c)
{
  goto seven (a, b, c, 4, 5, 6, 7);
}

static OPAQUE __code
seven (long a, long b, long c, long d, long e, long f, long g)
{
  goto twelve (a, b, c, d, e, f, g, 8, 9, 10, 11, 12);
}

static OPAQUE __code
twelve (long a, long b, long c, long d, long e, long f, long g, long h, long i,
        long j, long k, long l)
{
  CHECK (a == 1 && b == 2 && c == 3 && d == 4 && e == 5 && f == 6);
  CHECK (g == 7 && h == 8 && i == 9 && j == 10 && k == 11 && l == 12);
  if (laps % 2)
    goto none ();
  goto nine (l, k, j, i, h, g, f, e, d);
}

static OPAQUE __code
nine (long a, long b, long c, long d, long e, long f, long g, long h, long i)
{
  CHECK (a == 12 && b == 11 && c == 10 && d == 9 && e == 8 && f == 7);
  CHECK (g == 6 && h == 5 && i == 4);
  goto none ();
}

int
main (void)
{
  none ();
  CHECK (laps == HOPS + 1);
  return 0;
}
