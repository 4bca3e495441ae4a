/* A segment with many gotos that widen reserves one area for them all, and its
   own parameters come through that unchanged.
   { dg-options "-fPIC" } */

#include "check.h"

struct big { long v[5]; };
OPAQUE __code struct big choose (signed char c, long n, float f, struct big b);

static OPAQUE __code struct big
wide (long n, struct big a, struct big b, long key)
{
  CHECK (key == n % 20 && a.v[4] == 4 && b.v[4] == 4);
  goto choose (-3, n - 1, 0.5, b);
}

#define CASES(k)                                                              \
  case k: goto wide (n, b, b, k);                                             \
  case k + 1: goto wide (n, b, b, k + 1);                                     \
  case k + 2: goto wide (n, b, b, k + 2);                                     \
  case k + 3: goto wide (n, b, b, k + 3);

__code struct big
choose (signed char c, long n, float f, struct big b)
{
  escape (&c);
  CHECK (c == -3 && f == 0.5);
  switch (n ? n % 20 : -1)
    {
      CASES (0) CASES (4) CASES (8) CASES (12) CASES (16)
    }
  return b;
}

int
main (void)
{
  CHECK (choose (-3, HOPS, 0.5, (struct big){ .v[4] = 4 }).v[4] == 4);
  return 0;
}
