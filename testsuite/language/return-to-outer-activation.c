/* Returning to an outer activation discards the calls and chains below it,
   and restores the registers of its caller.  */

#include "check.h"

#define DEPTH 20

static __code (*done) (long, void *);
static void *environments[DEPTH];
static int chosen;

static long enter (int);

static __code
descend (int depth)
{
  if (depth == DEPTH)
    goto done (1000, environments[chosen]);
  long below = enter (depth);
  CHECK (depth <= chosen);
  if (depth > 0)
    goto done (below + 1, environments[depth - 1]);
  CHECK (below == 1000 + chosen);
  event ('.');
}

static long
enter (int depth)
{
  done = __return;
  environments[depth] = __environment;
  CHECK (depth == 0 || environments[depth - 1] != __environment);
  goto descend (depth + 1);
}

int
main (void)
{
  long a = unknown (1), b = unknown (2), c = unknown (3), d = unknown (4);
  double x = unknown (5);
  for (chosen = 0; chosen < DEPTH; chosen++)
    {
      descend (0);
      CHECK_EVENTS (".");
    }
  CHECK (a == 1 && b == 2 && c == 3 && d == 4 && x == 5);
  return 0;
}
