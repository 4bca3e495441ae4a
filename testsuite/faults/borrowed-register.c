/* The arguments and the target take every free register of i386, so GCC borrows
   the one that holds the GOT for the jump.
   { dg-do run { target i686-*-* } } */

#include "check.h"

#define FAST __attribute__ ((fastcall))
struct pair { long a, b; };
struct context;
typedef FAST __code struct pair step (struct context *, long double, float, long double);
struct context { unsigned h; int fuel; step *table[4]; };
unsigned total;

FAST __code struct pair
lap (struct context *c, long double x, float y, long double z)
{
  c->h = c->h * 267818193u + 1 + 3 * (unsigned)x + 5 * (unsigned)y + 7 * (unsigned)z;
  if (--c->fuel <= 0)
    {
      total += c->h;
      return (struct pair){ c->h & 63, c->h >> 6 & 15 };
    }
  goto c->table[(c->h >> 10) % 4](c, x, y, z);
}

int
main (void)
{
  struct context c = { 1, HOPS, { lap, lap, lap, lap } };
  struct pair result = c.table[unknown (0)](&c, 1, 2, 3);
  CHECK (result.a == (long)(c.h & 63));
  CHECK (c.fuel == 0 && total == c.h);
  return 0;
}
