/* A segment may call a segment, which starts a nested chain.  */

#include "check.h"

static __code
store (long *result, long n, long sum)
{
  if (n == 0)
    {
      *result = sum;
      return;
    }
  goto store (result, n - 1, sum + 2);
}

static __code
finish (long *result, long value)
{
  *result = value;
}

static __code
outer (long *result)
{
  long first, second;
  store (&first, unknown (HOPS), 0);
  store (&second, unknown (3), first);
  goto finish (result, first + second);
}

int
main (void)
{
  long result = 0;
  outer (&result);
  CHECK (result == 4 * HOPS + 6);
  return 0;
}
