/* A goto is a jump when GCC infers that its target never returns.  */

#include "check.h"

static uintptr_t start_position;

static __attribute__ ((noinline)) void
finish (void)
{
  exit (stack_position () < start_position + 8192);
}

static __attribute__ ((noinline)) __code
start (void)
{
  char frame[16384];
  escape (frame);
  start_position = stack_position ();
  goto finish ();
}

static __attribute__ ((noinline)) __code
forever (long n)
{
  if (n == 0)
    goto start ();
  goto again (n - 1);
}

static __attribute__ ((noinline)) __code
again (long n)
{
  goto forever (n);
}

int
main (void)
{
  forever (unknown (HOPS));
  return 1;
}
