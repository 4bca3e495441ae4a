/* An earlier setjmp must not block the jump.  */

#include <setjmp.h>

#include "check.h"

static long caught;

static OPAQUE void throw (jmp_buf handler) { longjmp (handler, 1); }

static OPAQUE __code
step (volatile long n)
{
  jmp_buf handler;
  if (setjmp (handler) == 0)
    throw (handler);
  caught++;
  if (n > 1)
    goto step (n - 1);
}

int
main (void)
{
  step (HOPS / 10);
  CHECK (caught == HOPS / 10);
  return 0;
}
