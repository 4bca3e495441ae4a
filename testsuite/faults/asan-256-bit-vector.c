/* A 256-bit vector argument must survive AddressSanitizer's exit code.
   { dg-require-flags "-mavx2 -fsanitize=address" } */

#include "check.h"

typedef long long vector __attribute__ ((vector_size (32)));

static OPAQUE __code
step (vector v, long n)
{
  char buffer[600];
  escape (buffer);
  CHECK (v[0] == n && v[1] == n + 1 && v[2] == n + 2 && v[3] == n + 3);
  if (n < HOPS)
    goto step (v + 1, n + 1);
  event ('.');
}

int
main (void)
{
  step ((vector){ 0, 1, 2, 3 }, 0);
  CHECK_EVENTS (".");
  return 0;
}
