/* A C function returns what the target of its goto does, converted as by
   return, with or without an environment.  */

#include "check.h"

struct big { long v[9]; };

static OPAQUE __code double half (int *n) { return *n / 2.0; }
static OPAQUE __code struct big last (long n) { return (struct big){ .v[8] = n }; }
static OPAQUE int seven (void) { return 7; }

static OPAQUE __code int
maybe_leave (int n, __code (*leave) (long, void *), void *env)
{
  if (n)
    leave (n, env);
  return -1;
}

static int truncated (int n) { goto half (&n); }
static _Bool as_flag (int n) { goto half (&n); }
static double widened (void) { goto seven (); }
static int folded (void) { goto abs (-3); }
static void dropped (int n) { goto half (&n); }
static struct big in_memory (long n) { goto last (n); }

static long
with_environment (int n)
{
  ON_EXIT (guard, 'c');
  goto maybe_leave (n, __return, __environment);
}

int
main (void)
{
  CHECK (truncated (7) == 3 && as_flag (1) && widened () == 7.0);
  CHECK (folded () == 3 && in_memory (5).v[8] == 5);
  dropped (1);
  CHECK (with_environment (0) == -1 && with_environment (9) == 9);
  CHECK_EVENTS ("cc");
  return 0;
}
