/* A caller built without the plugin reserves no room for larger arguments;
   its frame and registers must survive.
   { dg-plain-sources "parts/guarded-call.c" } */

#include "check.h"

void guarded_call (void (*segment) (long));

struct big
{
  long v[128];
};

static long laps;

static OPAQUE __code
small (long n)
{
  struct big b;
  memset (&b, 0xee, sizeof b);
  if (n > 0)
    goto large (b, n);
}

static OPAQUE __code
large (struct big b, long n)
{
  memset (&b, 0xdd, sizeof b);
  escape (&b);
  laps++;
  goto small (n - 1);
}

int
main (void)
{
  guarded_call (small);
  CHECK (laps == 1000);
  return 0;
}
