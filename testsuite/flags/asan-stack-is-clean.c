/* Neither a jump nor a return through the environment leaves poison behind.
   { dg-require-flags "-fsanitize=address" } */

#include "check.h"

static OPAQUE __attribute__ ((no_sanitize_address)) void
sweep (void)
{
  char area[4096];
  memset (area, 0, unknown (sizeof area));
  escape (area);
}

static OPAQUE __code
inner (__code (*done) (int, void *), void *env)
{
  char a[20], b[unknown (40)];
  escape (a);
  escape (b);
  goto done (1, env);
}

static OPAQUE __code
outer (__code (*done) (int, void *), void *env)
{
  char a[20], b[300];
  escape (a);
  escape (b);
  inner (done, env);
}

static OPAQUE int
start (int nested)
{
  goto(nested ? outer : inner) (__return, __environment);
}

int
main (void)
{
  for (int nested = 0; nested < 2; nested++)
    {
      CHECK (start (nested) == 1);
      sweep ();
    }
  return 0;
}
