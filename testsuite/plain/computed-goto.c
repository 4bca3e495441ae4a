/* Computed gotos, even to the result of a call, stay what they are.
   { dg-options "-Wno-pedantic" }
   { dg-final { same-without-plugin } }
   { dg-skip-with "-flto-partition=max" "GCC parts labels from their table" } */

#include "check.h"

#define STAR *
#define DISPATCH(i) goto *table[i]

static OPAQUE void *
identity (void *label)
{
  return label;
}

int
main (void)
{
  static void *const table[] = { &&a, &&b, &&c, &&d };
  DISPATCH (unknown (0));
a:
  event ('a');
  goto *identity (table[1]);
b:
  event ('b');
  goto STAR (identity) (&&c);
c:
  event ('c');
  goto *(table[unknown (3)]);
d:
  CHECK_EVENTS ("abc");
  return 0;
}
