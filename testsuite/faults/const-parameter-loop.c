/* A goto that becomes a loop assigns to const parameters, but not to the
   constants that they were copied from.  */

#include "check.h"

struct bytes { unsigned char c[3]; };
static const struct bytes first = { { 1, 2, 3 } };
static int sum;

static __code
step (int n, const struct bytes v)
{
  sum += v.c[n % 3];
  if (n > 0)
    goto step (n - 1, (struct bytes){ { n, 1, n } });
}

static __code ping (int n, const struct bytes v) { goto pong (n, (struct bytes){ { v.c[n % 3], 2, 2 } }); }
static __code pong (int n, const struct bytes v) { sum += v.c[0]; if (n) goto ping (n - 1, v); }

int
main (void)
{
  step (unknown (5), first);
  CHECK (sum == 13);
  ping (unknown (2), first);
  CHECK (sum == 20);
  return 0;
}
