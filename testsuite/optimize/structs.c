/* Fused segments pass structs as the jumps did: swapped, duplicated, constant,
   or read through a pointer to the parameter that they replace.
   { dg-levels "-O2 -O3" } */

#include "check.h"

struct big
{
  long v[24];
};

static long result;

static __code
swap (const struct big a, const struct big b, long n, int odd)
{
  if (n > 0)
    goto swap (b, a, n - 1, !odd);
  CHECK (a.v[23] == 1 + odd && b.v[23] == 2 - odd);
  goto pick (a, b, unknown (HOPS));
}

static __code
pick (struct big a, struct big b, long n)
{
  struct big *first = n % 2 ? &b : &a, *second = n % 2 ? &a : &b;
  escape (&first);
  a.v[0] += a.v[23];
  if (n > 0)
    goto pick (*first, *second, n - 1);
  result = a.v[0] + b.v[0];
}

int
main (void)
{
  struct big a = { .v[23] = 1 }, b = { .v[23] = 2 };
  swap (a, b, unknown (HOPS + 1), 0);

  long weights[2] = { 2, 1 }, expected = 0;
  for (long n = HOPS, at = 0; n >= 0; at ^= n % 2, n--)
    expected += weights[at];
  CHECK (result == expected);
  return 0;
}

/* { dg-final { scan-opt-info {fused pick} } } */
