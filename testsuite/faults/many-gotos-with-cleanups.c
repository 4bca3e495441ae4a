/* Beyond the first few, the gotos under a cleanup share their way out.  */

#include "check.h"

static long seen;
static OPAQUE __code long one (long a) { return seen = a; }
static OPAQUE __code long three (long a, double b, long c) { return seen = a + b + c; }

#define CASES(n)                                                              \
  case n##1: goto one (n##1 + zero);                                          \
  case n##2: goto three (zero, 2, n##0 + zero);                               \
  case n##3: { ON_EXIT (inner, 0); goto pointer (n##3 + zero); }

static OPAQUE __code long
choose (int n, long zero, __code long (*pointer) (long))
{
  ON_EXIT (outer, 'o');
  switch (n)
    {
      CASES (1) CASES (2) CASES (3) CASES (4) CASES (5)
      CASES (6) CASES (7) CASES (8) CASES (9)
    }
  return -1;
}

int
main (void)
{
  for (int n = 11; n < 100; n++)
    {
      CHECK (choose (n, 0, one) == (n % 10 >= 1 && n % 10 <= 3 ? n : -1));
      CHECK_EVENTS ("o");
    }
  return 0;
}
