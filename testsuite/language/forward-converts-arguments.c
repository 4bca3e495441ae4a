/* Arguments are converted for the later declaration, not just promoted.  */

#include <stdarg.h>

#include "check.h"

struct pair
{
  char a;
  double b;
};

static __code
start (int n, float f, struct pair p)
{
  goto target (n, f, n, 0, p, f, (char)n);
}

static __code
target (double d, float f, unsigned char c, void *null, struct pair p, ...)
{
  va_list rest;
  va_start (rest, p);
  CHECK (d == 300 && f == 1.5f && c == 44 && null == NULL && p.b == 2);
  CHECK (va_arg (rest, double) == 1.5);
  CHECK (va_arg (rest, int) == 44);
  va_end (rest);
  event ('t');
}

int
main (void)
{
  struct pair p = { 1, 2 };
  start (unknown (300), 1.5f, p);
  CHECK_EVENTS ("t");
  return 0;
}
