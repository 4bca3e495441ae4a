/* Gotos to and from variadic segments.  */

#include <stdarg.h>

#include "check.h"

struct triple
{
  long a, b, c;
};

static long laps;

static OPAQUE __code
sum (int count, ...)
{
  va_list rest;
  double total = 0;
  va_start (rest, count);
  for (int i = 0; i < count; i++)
    {
      total += va_arg (rest, int);
      total += va_arg (rest, double);
    }
  struct triple t = va_arg (rest, struct triple);
  va_end (rest);
  CHECK (t.a == count && t.c == 3 && total == count * 1.5);
  t.a = 10;
  if (count == 1)
    goto sum (10, 1, .5, 1, .5, 1, .5, 1, .5, 1, .5, 1, .5, 1, .5, 1, .5, 1,
              .5, (char)1, .5f, t);
  goto start ();
}

static OPAQUE __code
start (void)
{
  struct triple t = { 1, 2, 3 };
  if (laps++ < HOPS)
    goto sum (1, 1, .5, t);
}

int
main (void)
{
  start ();
  CHECK (laps == HOPS + 1);
  return 0;
}
