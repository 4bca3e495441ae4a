/* A GNU nested function inside a segment is a C function of its own.
   { dg-options "-Wno-pedantic" } */

#include "check.h"

static long result;

static __code
give (long value, __code (*done) (long, void *), void *env)
{
  goto done (value, env);
}

static __code
count (long n, long sum)
{
  long twice (void) { goto give (2 * n, __return, __environment); }
  if (n == 0)
    {
      result = sum;
      return;
    }
  goto count (n - 1, sum + twice () / n);
}

int
main (void)
{
  count (unknown (HOPS), 0);
  CHECK (result == 2 * HOPS);
  return 0;
}
