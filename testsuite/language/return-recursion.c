/* Each activation has its own environment.  */

#include "check.h"

typedef __code (*long_return) (long, void *);

static long fibonacci (int);

static __code
add (int n, long_return done, void *env)
{
  goto done (n < 2 ? n : fibonacci (n - 1) + fibonacci (n - 2), env);
}

static long
fibonacci (int n)
{
  goto add (n, __return, __environment);
}

int
main (void)
{
  CHECK (fibonacci (unknown (20)) == 6765);
  return 0;
}
