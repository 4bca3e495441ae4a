/* A hundred million hops between unlike signatures fit the small stack.
   { dg-levels "-O0 -O2" }
   { dg-skip-with "-fsanitize=thread" "too slow" } */

#include "check.h"

static long left = 100000000 / 2;

static OPAQUE __code
none (void)
{
  if (left > 0)
    goto eight (1, 2, 3, 4, 5, 6, 7, left);
}

static OPAQUE __code
eight (int a, int b, int c, int d, int e, int f, int g, long n)
{
  left = n - (a + b + c + d + e + f + g) / 28;
  goto none ();
}

int
main (void)
{
  none ();
  CHECK (left == 0);
  return 0;
}
