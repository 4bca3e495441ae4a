/* A segment with a result is inlined into one without, and the name of that
   result must not reach the link.
   { dg-require-flags "-flto" } */

#include "check.h"

static __code long (*volatile onward) (long) = unknown;

static inline __attribute__ ((always_inline)) __code long
relay (long n)
{
  event ('r');
  goto onward (n);
}

static OPAQUE __code dropping (long n) { goto relay (n); }

int
main (void)
{
  dropping (1);
  CHECK_EVENTS ("r");
  return 0;
}
