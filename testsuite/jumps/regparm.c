/* The arguments take every register that could hold the target's address.
   { dg-do run { target i686-*-* } }
   { dg-options "-fPIC" } */

#include "check.h"

#define FULL __attribute__ ((regparm (3), noipa))
FULL __code int direct (int a, int b, int n);
__attribute__ ((regparm (3))) __code int (*volatile pointer) (int, int, int) = direct;

FULL __code int indirect (int a, int b, int n) { goto pointer (b, a + 1, n); }
FULL __code int direct (int a, int b, int n) { if (!n) return a + b; goto indirect (a, b, n - 1); }

int
main (void)
{
  CHECK (direct (1, 2, HOPS) == HOPS + 3);
  return 0;
}
