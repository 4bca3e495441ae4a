/* main returns through its environment too.
   { dg-should-fail "the status is 3" }
   { dg-output "^leaving\n$" } */

#include "check.h"

static __code
leave (__code (*done) (int, void *), void *env)
{
  puts ("leaving");
  goto done (3, env);
}

int
main (void)
{
  goto leave (__return, __environment);
}
