/* Arguments are converted as in a call.  */

#include "check.h"

static int numbers[2] = { 7, 8 };

static __code
target (double d, int i, unsigned char c, _Bool b, long long wide, float f,
        const int *p, void *null)
{
  CHECK (d == 300.0 && i == 2 && c == 44 && b == 1 && wide == -300);
  CHECK (f == 2.75f && p[1] == 8 && null == NULL);
  event ('t');
}

static __code
start (int n, double x)
{
  goto target (n, x, n, n, -n, x, numbers, 0);
}

int
main (void)
{
  start (unknown (300), 2.75);
  CHECK_EVENTS ("t");
  return 0;
}
