/* A goto to a noreturn function is a jump too.  */

#include "check.h"

static OPAQUE __attribute__ ((noreturn)) __code
ping (long n)
{
  if (n == 0)
    exit (0);
  goto pong (n - 1);
}

static OPAQUE __attribute__ ((noreturn)) __code
pong (long n)
{
  goto ping (n);
}

int
main (void)
{
  ping (HOPS);
}
