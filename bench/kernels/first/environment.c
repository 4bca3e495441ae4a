/* A C function starts a chain of one segment, which makes it return.  With
   -DRETURN it calls a function that returns the value.  */

#include "driver.h"

typedef uint64_t result_t;
#include "escape.h"

#ifdef RETURN

LINKAGE uint64_t
step (uint64_t hash, long i)
{
  return mix (hash, i);
}

#else

LINKAGE SEGMENT
step (uint64_t hash, long i, ESCAPE_PARAMETERS)
{
  ESCAPE (mix (hash, i));
}

#endif

static NOINLINE uint64_t
round_trip (uint64_t hash, long i)
{
  ENTER (step, hash, i);
}

void
run (long size, uint64_t seed)
{
  for (long i = 0; i < size; i++)
    seed = round_trip (seed, i);
  report (seed);
}
