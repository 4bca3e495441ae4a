/* A goto keeps its meaning when its function is inlined into the other kind.  */

#include "check.h"

#define INLINE static inline __attribute__ ((always_inline))

static long total;

static OPAQUE __code
add (const long *p)
{
  volatile long scratch[16] = { 0 };
  total += *p + scratch[0];
}

INLINE void
starts_chain (long n)
{
  long local = n;
  goto add (&local);
}

INLINE __code
passes_on (long n)
{
  goto loop (n - 1);
}

static OPAQUE __code
loop (long n)
{
  if (n == 0)
    return;
  starts_chain (1);
  goto passes_on (n);
}

int
main (void)
{
  passes_on (HOPS + 1);
  CHECK (total == HOPS);
  return 0;
}
