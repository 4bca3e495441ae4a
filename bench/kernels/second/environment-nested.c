/* The environment as an exception.  Most chains return from their last
   segment; one in eight returns from under several nested C calls.  With
   -DRETURN, each of those calls passes the failure up.  */

#include "driver.h"

typedef uint64_t result_t;
#include "escape.h"

#ifdef RETURN

struct outcome
{
  uint64_t value;
  _Bool failed;
};

static NOINLINE struct outcome
fail (uint64_t x)
{
  return (struct outcome){ ~x, 1 };
}

static NOINLINE struct outcome
descend (uint64_t x, int depth)
{
  if (depth == 0)
    return x ? fail (x) : (struct outcome){ 1, 0 };
  struct outcome below = descend (x + depth, depth - 1);
  return below.failed ? below : (struct outcome){ mix (below.value, x), 0 };
}

static NOINLINE uint64_t
commit (uint64_t x, long i)
{
  return mix (x, i);
}

static NOINLINE uint64_t
validate (uint64_t x, long i)
{
  if (i % 8 != 0)
    return commit (x, i);
  struct outcome outcome = descend (x, 3);
  return outcome.failed ? outcome.value : commit (outcome.value, i);
}

static NOINLINE uint64_t
prepare (uint64_t x, long i)
{
  return validate (x ^ x >> 3, i);
}

#else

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

#endif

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
