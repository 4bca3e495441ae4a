/* In a parameter list, __rectype is that function type.  */

#include "check.h"

typedef __code state (long, __rectype *);

static long evens, odds;
static state even;

static __code
odd (long n, __rectype *next)
{
  odds++;
  goto next (n - 1, odd);
}

static __code
even (long n, __rectype *next)
{
  evens++;
  if (n > 0)
    goto (*next) (n - 1, even);
}

int
main (void)
{
  state *start = even;
  start (unknown (2 * HOPS), odd);
  CHECK (evens == HOPS + 1 && odds == HOPS);
  return 0;
}
