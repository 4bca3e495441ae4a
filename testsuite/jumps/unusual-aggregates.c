/* Unions, bit-fields, packed, empty and over-aligned structs.
   { dg-options "-Wno-pedantic" } */

#include "check.h"

union mixed
{
  double d;
  char c[20];
};

struct bits
{
  unsigned a : 3, b : 9;
  int c : 20;
};

struct __attribute__ ((packed)) packed
{
  char c;
  long long l;
};

struct empty
{
};

struct __attribute__ ((aligned (64))) aligned
{
  long v[2];
};

static long laps;

static OPAQUE __code
start (void)
{
  if (laps++ < HOPS)
    goto receive ((union mixed){ 1.5 }, (struct bits){ 5, 300, -7 },
                  (struct empty){}, (struct aligned){ { 8, 9 } },
                  (struct packed){ 'p', 1LL << 40 });
}

static OPAQUE __code
receive (union mixed m, struct bits b, struct empty e, struct aligned a,
         struct packed p)
{
  escape (&e);
  CHECK (m.d == 1.5 && b.a == 5 && b.b == 300 && b.c == -7);
  CHECK (p.c == 'p' && p.l == 1LL << 40 && a.v[0] == 8 && a.v[1] == 9);
  goto start ();
}

int
main (void)
{
  start ();
  CHECK (laps == HOPS + 1);
  return 0;
}
