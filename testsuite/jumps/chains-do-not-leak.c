/* Chains that grow their arguments give the stack back when they end, in
   either way.  */

#include "check.h"

struct big
{
  long v[40];
};

typedef __code (*long_return) (long, void *);

static OPAQUE __code
large (struct big b, long_return done, void *env)
{
  if (b.v[39] % 2)
    goto done (b.v[39], env);
}

static OPAQUE __code
small (long n, long_return done, void *env)
{
  goto large ((struct big){ { [39] = n } }, done, env);
}

static long
start (long n)
{
  goto small (n, __return, __environment);
}

int
main (void)
{
  for (long n = 0; n < HOPS; n++)
    CHECK (start (n) == (n % 2 ? n : 0));
  return 0;
}
