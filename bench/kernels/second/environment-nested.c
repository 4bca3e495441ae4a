/* The environment as an exception.  Most chains return from their last
   segment; one in eight returns from under several nested C calls.  */

#include "driver.h"

typedef uint64_t result_t;
#include "escape.h"

static NOINLINE SEGMENT
fail (uint64_t x, ESCAPE_PARAMETERS)
{
  ESCAPE (~x);
}

static NOINLINE uint64_t
descend (uint64_t x, int depth, ESCAPE_PARAMETERS)
{
  if (depth == 0)
    {
      if (x)
        fail (x, ESCAPE_ARGUMENTS);
      return 1;
    }
  return mix (descend (x + depth, depth - 1, ESCAPE_ARGUMENTS), x);
}

LINKAGE NOINLINE SEGMENT
commit (uint64_t x, long i, ESCAPE_PARAMETERS)
{
  ESCAPE (mix (x, i));
}

LINKAGE NOINLINE SEGMENT
validate (uint64_t x, long i, ESCAPE_PARAMETERS)
{
  if (i % 8 == 0)
    x = descend (x, 3, ESCAPE_ARGUMENTS);
  GOTO commit (x, i, ESCAPE_ARGUMENTS);
}

LINKAGE NOINLINE SEGMENT
prepare (uint64_t x, long i, ESCAPE_PARAMETERS)
{
  GOTO validate (x ^ x >> 3, i, ESCAPE_ARGUMENTS);
}

static NOINLINE uint64_t
transaction (uint64_t x, long i)
{
  ENTER (prepare, x, i);
}

void
run (long size, uint64_t seed)
{
  for (long i = 0; i < size; i++)
    seed = transaction (seed, i);
  report (seed);
}
