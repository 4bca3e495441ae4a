/* A declaration through a typedef declares a segment.  */

#include "check.h"

typedef __code step (long);
typedef __code segment;

static step ping;
static long hops;

static segment
pong (long n)
{
  hops++;
  goto ping (n - 1);
}

static __code
ping (long n)
{
  if (n > 0)
    goto pong (n);
}

int
main (void)
{
  step *start = ping;
  start (unknown (HOPS));
  CHECK (hops == HOPS);
  return 0;
}
