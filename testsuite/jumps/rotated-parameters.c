/* Every parameter moves to its neighbour's register or stack slot.  */

#include "check.h"

static OPAQUE __code
rotate (long n, char a, short b, int c, long d, long long e, int f, int g,
        int h, int i, int j, int k)
{
  if (n > 0)
    goto rotate (n - 1, b, c, d, e, f, g, h, i, j, k, a);
  CHECK (a == 2 && b == 3 && c == 4 && d == 5 && e == 6 && f == 7);
  CHECK (g == 8 && h == 9 && i == 10 && j == 11 && k == 1);
  event ('.');
}

int
main (void)
{
  rotate (11 * 10000 + 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11);
  CHECK_EVENTS (".");
  return 0;
}
