/* Segments that realign the stack still jump, with stack arguments too.
   { dg-require-flags "-mavx2" } */

#include "check.h"

typedef double vector __attribute__ ((vector_size (32)));

struct load
{
  vector v[3];
};

static long laps;

static OPAQUE __code
light (int size)
{
  __attribute__ ((aligned (128))) char aligned[128];
  char variable[size];
  escape (variable);
  CHECK (unknown ((long)aligned) % 128 == 0);
  if (laps++ < HOPS)
    goto heavy ((struct load){ { [2] = { 1, 2, 3, size } } },
                (vector){ 1, 1, 1, 1 });
}

static OPAQUE __code
heavy (struct load load, vector one)
{
  vector sum = load.v[2] + one;
  escape (&sum);
  CHECK (unknown ((long)&sum) % 32 == 0 && sum[0] == 2);
  goto light (sum[3] - 1);
}

int
main (void)
{
  light (10);
  CHECK (laps == HOPS + 1);
  return 0;
}
