/* A goto releases variable-length arrays.  */

#include "check.h"

static long total;

static __code
fill (long n, int size)
{
  char outer[size];
  memset (outer, 1, size);
  escape (outer);
  if (n > 0)
    {
      char inner[size + n % 7];
      memset (inner, 2, sizeof inner);
      escape (inner);
      total += inner[size - 1];
      goto fill (n - outer[size - 1], size);
    }
}

int
main (void)
{
  fill (HOPS, unknown (500));
  CHECK (total == 2 * HOPS);
  return 0;
}
