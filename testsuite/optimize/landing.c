/* Whether __return unwinds or simply returns, the callers of its function get
   their callee-saved registers back.  */

#include "check.h"

typedef __code (*way_out) (long, void *);

/* Fills the callee-saved registers with values of its own.  */
static OPAQUE long
busy (long x, int depth, way_out out, void *env)
{
  long a = unknown (x), b = unknown (a), c = unknown (b), d = unknown (c);
  long e = unknown (d), f = unknown (e), g = unknown (f), h = unknown (g);
  if (depth == 0)
    goto out (x, env);
  return busy (x, depth - 1, out, env) + a * b + c * d + e * f + g * h;
}

static OPAQUE __code
leave (long x, way_out out, void *env)
{
  if (x % 2)
    busy (x, 2, out, env);
  goto out (x, env);
}

static OPAQUE long
identity (long x)
{
  goto leave (x, __return, __environment);
}

int
main (void)
{
  long a = unknown (1), b = unknown (2), c = unknown (3), d = unknown (4);
  long e = unknown (5), f = unknown (6), g = unknown (7), h = unknown (8);
  for (long i = 100; i < 110; i++)
    CHECK (identity (i) == i);
  CHECK (a == 1 && b == 2 && c == 3 && d == 4);
  CHECK (e == 5 && f == 6 && g == 7 && h == 8);
  return 0;
}
