/* Chains inside parallel regions, and parallel regions inside segments.
   { dg-require-flags "-fopenmp" }
   { dg-skip-with "-fsanitize=thread" "libgomp is not instrumented" } */

#include "check.h"

static __code
count (long n, long sum, __code (*done) (long, void *), void *env)
{
  if (n == 0)
    goto done (sum, env);
  goto count (n - 1, sum + 1, done, env);
}

static long
identity (long n)
{
  goto count (n, 0, __return, __environment);
}

static __code
parallel (int laps, long total, long *result)
{
#pragma omp parallel for reduction(+ : total) num_threads(2)
  for (int i = 0; i < 4; i++)
    total += identity (HOPS);
  if (laps > 1)
    goto parallel (laps - 1, total, result);
  *result = total;
}

int
main (void)
{
  long result = 0;
  parallel (3, 0, &result);
  CHECK (result == 12 * HOPS);
  return 0;
}
