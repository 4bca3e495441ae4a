/* The interpreters' arithmetic: inline, with a call to a helper on overflow,
   where a real machine would make a big number.  */

#include "driver.h"

static NOINLINE __attribute__ ((cold)) long
reduce (long a, long b, long c)
{
  return ((__int128)a * b + c) % 2147483647;
}

static inline long
checked_add (long a, long b)
{
  long sum;
  return UNLIKELY (__builtin_add_overflow (a, b, &sum)) ? reduce (a, 1, b)
                                                        : sum;
}

static inline long
checked_multiply (long a, long b)
{
  long product;
  return UNLIKELY (__builtin_mul_overflow (a, b, &product)) ? reduce (a, b, 0)
                                                            : product;
}
