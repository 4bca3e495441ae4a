/* A plain call that ends a segment is still a call: the frame stays alive.  */

#include "check.h"

static long total;

static OPAQUE __code
sum (const long *values)
{
  volatile long scratch[32] = { 0 };
  total = values[0] + values[1] + scratch[3];
}

static OPAQUE __code
start (long a)
{
  long values[2] = { a, 2 * a };
  sum (values);
}

int
main (void)
{
  start (5);
  CHECK (total == 15);
  return 0;
}
