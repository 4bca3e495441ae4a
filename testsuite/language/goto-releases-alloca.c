/* A goto releases alloca memory, also when segments are inlined or fused.  */

#include "check.h"

static long total;

static __code
again (long n, int size)
{
  if (n > 0)
    goto fill (n, size);
}

static __code
fill (long n, int size)
{
  char *memory = __builtin_alloca (size);
  memset (memory, 1, size);
  escape (memory);
  total += memory[0];
  goto again (n - memory[size - 1], size);
}

int
main (void)
{
  again (HOPS, unknown (500));
  CHECK (total == HOPS);
  return 0;
}
