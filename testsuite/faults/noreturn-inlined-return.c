/* GCC expects nothing to come back from a noreturn segment that it inlined.  */

#include "check.h"

static OPAQUE __code
relay (__code (*leave) (int, void *), void *env)
{
  goto leave (7, env);
}

static inline __attribute__ ((always_inline, noreturn)) __code
first (__code (*leave) (int, void *), void *env)
{
  goto relay (leave, env);
}

static OPAQUE int start (void) { goto first (__return, __environment); }

int
main (void)
{
  CHECK (start () == 7);
  return 0;
}
