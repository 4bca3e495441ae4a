/* Loops, switches, labels and computed gotos work inside a segment.
   { dg-options "-Wno-pedantic" }
   { dg-skip-with "-flto-partition=max" "GCC parts labels from their table" } */

#include "check.h"

static long result;

static __code
done (long value)
{
  result = value;
}

static __code
work (int n)
{
  static void *const targets[] = { &&even, &&odd };
  static int entries;
  long sum = ++entries * 1000;
  for (int i = 0; i < n; i++)
    {
      if (i == 2)
        continue;
      if (i == 5)
        break;
      sum += i;
    }
  switch (n)
    {
    case 0:
      goto done (-1);
    case 7:
      goto dispatch;
    default:
      sum += ({
        int t = n;
        t * 10;
      });
    }
dispatch:
  goto *targets[n & 1];
even:
  goto done (sum);
odd:
  goto done (-sum);
}

int
main (void)
{
  work (unknown (0));
  CHECK (result == -1);
  work (unknown (7));
  CHECK (result == -2008);
  work (unknown (4));
  CHECK (result == 3044);
  return 0;
}
