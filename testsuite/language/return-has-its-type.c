/* The types of __return and __environment.  */

#include "check.h"

#define HAS_TYPE(value, type)                                                 \
  __builtin_types_compatible_p (__typeof__ (1 ? value : value), type)

static double
real (void)
{
  CHECK (HAS_TYPE (__return, __code (*) (double, void *)));
  CHECK (!HAS_TYPE (__return, __code (*) (int, void *)));
  return 1;
}

static void
nothing (void)
{
  CHECK (HAS_TYPE (__return, __code (*) (void *)));
  CHECK (HAS_TYPE (__environment, void *));
}

int
main (void)
{
  nothing ();
  CHECK (real () == 1);
  return 0;
}
