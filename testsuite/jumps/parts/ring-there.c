#include "check.h"
#include "ring.h"

__code
there (long n)
{
  struct load load = { { 1, [11] = 12 } };
  goto there_loaded (load, n, here);
}

__code
there_loaded (struct load load, long n, __code (*back) (long))
{
  CHECK (load.v[0] == 1 && load.v[11] == 12 && back == here);
  if (n % 4 < 2)
    goto here (n - 1);
  goto back (n - 1);
}
