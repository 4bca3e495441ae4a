/* `restrict' holds for one entry to a segment, not across a fused loop.
   { dg-levels "-O2 -O3" }
   { dg-options "-fno-early-inlining -fno-inline-small-functions" } */

#include "check.h"

__code
one (long *restrict to, long *restrict from, long n)
{
  *to = *from + 1;
  if (n > 0)
    goto two (from, to, n - 1);
}

__code
two (long *restrict to, long *restrict from, long n)
{
  *to = *from + 2;
  goto one (from, to, n);
}

int
main (void)
{
  long cells[2] = { 0, 0 };
  __code (*volatile start) (long *, long *, long) = one;
  start (&cells[0], &cells[1], unknown (HOPS));
  CHECK (cells[0] == 3 * HOPS + 1 && cells[1] == 3 * HOPS);
  return 0;
}

/* { dg-final { scan-opt-info {fused two} } } */
