/* Every kind of node and edge.  */

#include <stdlib.h>

typedef __code (*result_t) (int, void *);
typedef __code (*state_t) (int);

__code elsewhere (int);
double measure (int);
void release (int *), escape (state_t);

static __code
stops (int n)
{
  if (n)
    goto exit (n);
}

static __code
cleans_up (int n, result_t done, void *env)
{
  __attribute__ ((cleanup (release))) int held = n;
  if (n > 1)
    goto measure (n);
  goto done (held, env);
}

static __code
unused (int n)
{
  static const state_t constant = stops;
  static const state_t itself = (state_t)&itself;
  const int verbose = 2;
  if (0)
    goto (verbose > 1 ? elsewhere : itself) (n);
  escape (itself);
  goto constant (n);
}

static int
unused_entry (void)
{
  goto unused (1);
}

int
entry (int n)
{
  stops (0);
  goto cleans_up (n, __return, __environment);
}

int
plain (int n)
{
  return entry (n) + 1;
}
