/* A chain that widens at every other goto.  */

#include "check.h"

__code narrow (long n);

OPAQUE __code
wide (long n, long b, long c, long d, long e, long f, long g, long h, long i)
{
  CHECK (b + c + d + e + f + g + h + i == 44);
  if (n)
    goto narrow (n - 1);
  puts ("done");
}

OPAQUE __code narrow (long n) { goto wide (n, 2, 3, 4, 5, 6, 7, 8, 9); }

int
main (void)
{
  narrow (HOPS);
  return 0;
}
