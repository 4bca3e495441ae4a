/* AddressSanitizer still finds a bug in a segment, late in a chain.
   { dg-require-flags "-fsanitize=address" }
   { dg-should-fail "overflows a local" }
   { dg-output "AddressSanitizer: stack-buffer-overflow.* in step" }
   { dg-skip-with "-fsanitize=undefined" "it reports the overflow first" } */

#include "check.h"

static OPAQUE __code
step (long n)
{
  char buffer[8];
  escape (buffer);
  ((volatile char *)buffer)[n ? 0 : unknown (8)] = 1;
  if (n)
    goto step (n - 1);
}

int
main (void)
{
  step (HOPS);
  return 0;
}
