/* `helper (&local)' must not block a later jump, nor draw a warning.
   { dg-options "-Werror" } */

#include "check.h"

static long laps;

static OPAQUE void
decrement (long *p)
{
  --*p;
}

static OPAQUE __code
step (long n)
{
  long local = n;
  decrement (&local);
  decrement (&n);
  laps++;
  if (n > 0)
    goto step (local);
}

int
main (void)
{
  step (HOPS);
  CHECK (laps == HOPS);
  return 0;
}
