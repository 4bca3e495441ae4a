/* UndefinedBehaviorSanitizer still finds a bug in a goto's argument.
   { dg-require-flags "-fsanitize=undefined -fno-sanitize-recover=all" }
   { dg-should-fail "overflows an int" }
   { dg-output "ubsan-finds-overflow.c:.*signed integer overflow" } */

#include "check.h"

static volatile int last;

static OPAQUE __code
step (int n)
{
  last = n;
  if (n > 0)
    goto step (n + 10000);
}

int
main (void)
{
  step (1);
  return 0;
}
