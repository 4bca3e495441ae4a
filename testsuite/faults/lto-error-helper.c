/* A goto to an error helper in another file must link under LTO.
   { dg-options "-flto" }
   { dg-additional-sources "parts/error-helper.c" }
   { dg-output "^error 7: ran out\n$" } */

#include "check.h"

void fail (int code, const char *message);

static __attribute__ ((noinline)) __code
step (long n)
{
  if (n == 0)
    goto fail (7, "ran out");
  goto step (n - 1);
}

int
main (void)
{
  step (unknown (HOPS));
  return 1;
}
