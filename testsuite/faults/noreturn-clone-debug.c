/* A goto to a noreturn clone that has lost its parameters, under -g.
   { dg-options "-g -fipa-cp -fipa-cp-clone" } */

#include "check.h"

static __attribute__ ((noinline, noreturn)) void
finish (int status, const char *unused)
{
  (void)unused;
  exit (status);
}

static OPAQUE __code
step (long n)
{
  if (n == 0)
    goto finish (0, "done");
  goto step (n - 1);
}

int
main (void)
{
  step (unknown (HOPS));
  return 1;
}
