/* A segment's exit is reported before its target's entry.
   { dg-options "-finstrument-functions" } */

#include "check.h"

#define UNTRACED __attribute__ ((no_instrument_function))

static long entries, depth, deepest;

static OPAQUE __code
step (long n)
{
  if (n > 1)
    goto step (n - 1);
}

UNTRACED void
__cyg_profile_func_enter (void *function, void *caller)
{
  (void)caller;
  if ((uintptr_t)function != (uintptr_t)step)
    return;
  entries++;
  if (++depth > deepest)
    deepest = depth;
}

UNTRACED void
__cyg_profile_func_exit (void *function, void *caller)
{
  (void)caller;
  depth -= (uintptr_t)function == (uintptr_t)step;
}

int
main (void)
{
  step (HOPS);
  CHECK (entries == HOPS && depth == 0 && deepest == 1);
  return 0;
}
