/* __return comes back through a noreturn segment with the registers intact.
   { dg-require-flags "-mnoreturn-no-callee-saved-registers" } */

#include "check.h"

static OPAQUE __attribute__ ((noreturn)) __code
busy (__code (*leave) (long, void *), void *env)
{
  long a = unknown (1), b = unknown (2), c = unknown (3), d = unknown (4);
  goto leave (unknown (5) + a + b + c + d, env);
}

static __code (*volatile hidden) (__code (*) (long, void *), void *) = busy;
static OPAQUE long start (void) { goto hidden (__return, __environment); }

int
main (void)
{
  long a = unknown (10), b = unknown (20), c = unknown (30), d = unknown (40);
  CHECK (start () == 15 && a + b + c + d == 100);
  return 0;
}
