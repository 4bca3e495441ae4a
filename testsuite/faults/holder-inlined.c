/* A segment that holds a jump may be inlined where more work follows.  */

#include "check.h"

static long total;

static OPAQUE __code
add (long a, long b, long c, long d, long e, long f, long g, long h, long i)
{
  total += a + b + c + d + e + f + g + h + i;
}

static inline __code
holder (long n)
{
  goto add (n, 0, 0, 0, 0, 0, 0, 0, 1);
}

static OPAQUE __code
segment (void)
{
  holder (10);
  total *= 2;
  goto holder (100);
}

int
main (void)
{
  for (int i = 0; i < 3; i++)
    holder (i);
  segment ();
  CHECK (total == (6 + 11) * 2 + 101);
  return 0;
}
