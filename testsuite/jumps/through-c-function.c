/* A goto to a C function is a jump even when that function is inlined, and
   its own goto still keeps its frame.  */

#include "check.h"

static long result;

static OPAQUE __code
read_back (const long *p)
{
  volatile long scratch[16] = { 0 };
  result = *p + scratch[0];
}

static void
function (long n)
{
  long local = n;
  goto read_back (&local);
}

static OPAQUE __code
segment (long n)
{
  goto function (n + 1);
}

int
main (void)
{
  segment (41);
  CHECK (result == 42);
  return 0;
}
