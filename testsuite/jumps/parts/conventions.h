/* A chain that goes round between segments of the conventions FIRST and
   SECOND, with every mixture of widths, keeps its caller's registers and runs
   in constant stack.  */

#include "check.h"

struct pair { long a; double d; };
struct odd { char c[3]; };
struct big { long v[7]; };
struct huge { long v[200]; };

#ifndef RESULT
#define RESULT struct big
#define RESULT_OF(n) ((struct big){ .v[6] = n })
#define VALUE_OF(result) ((result).v[6])
#endif

typedef FIRST __code RESULT narrow_type (long);
static narrow_type narrow;
static narrow_type *volatile by_pointer = narrow;

static OPAQUE SECOND __code RESULT
floating (double a, double b, double c, double d, double e, double f, double g,
          double h, long n)
{
  CHECK (a + 2 * b + c + d + e + f + g + 3 * h == 54);
  goto by_pointer (n - 1);
}

static OPAQUE FIRST __code RESULT
larger_area (struct odd o, struct huge h)
{
  CHECK (o.c[0] == 1 && o.c[2] == 3);
  goto floating (1, 2, 3, 4, 5, 6, 7, 8, h.v[199]);
}

static OPAQUE FIRST __code RESULT
aggregates (struct big b, struct pair p, long long wide, long n)
{
  CHECK (b.v[0] == 1 && b.v[6] == n && p.a == 2 && p.d == 3 && wide == -4);
  goto larger_area ((struct odd){ { 1, 2, 3 } }, (struct huge){ .v[199] = n });
}

static OPAQUE SECOND __code RESULT
wide (long a, long b, long c, long d, long e, long f, long g, long h, long i,
      long j, long n)
{
  char aligned[unknown (1)] __attribute__ ((aligned (64)));
  char fixed[64] __attribute__ ((aligned (64)));
  escape (aligned), escape (fixed);
  CHECK (a == 1 && b == 2 && c == 3 && d == 4 && e == 5 && f == 6 && g == 7
         && h == 8 && i == 9 && j == 10);
  goto aggregates ((struct big){ { a, [6] = n } }, (struct pair){ b, c }, -d, n);
}

static OPAQUE FIRST __code RESULT
narrow (long n)
{
  if (n <= 0)
    return RESULT_OF (n + 42);
  goto wide (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, n);
}

int
main (void)
{
  long a = unknown (1), b = unknown (2), c = unknown (3), d = unknown (4);
  long e = unknown (5);
  double x = unknown (6);
  CHECK (VALUE_OF (narrow (HOPS)) == 42);
  CHECK (VALUE_OF (floating (1, 2, 3, 4, 5, 6, 7, 8, HOPS)) == 42);
  CHECK (a + 2 * b + 3 * c + 4 * d + 5 * e == 55 && x == 6);
  return 0;
}
