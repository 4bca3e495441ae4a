/* A goto in a C function keeps its frame, so locals may go by address.  */

#include "check.h"

static long result;

static __code
sum (const long *values, int count, long n)
{
  volatile long scratch[64];
  for (int i = 0; i < 64; i++)
    scratch[i] = -1;
  if (n > 0)
    goto sum (values, count, n + scratch[0]);
  while (count--)
    result += values[count];
}

static void
fixed (long a)
{
  long values[3] = { a, 2, 3 };
  goto sum (values, 3, 10);
}

static void
variable (int count)
{
  long values[count];
  for (int i = 0; i < count; i++)
    values[i] = 100;
  goto sum (values, count, 10);
}

static void
literal (void)
{
  goto sum ((long[]){ 1000, 2000 }, 2, 10);
}

int
main (void)
{
  fixed (unknown (1));
  variable (unknown (4));
  literal ();
  CHECK (result == 3406);
  return 0;
}
