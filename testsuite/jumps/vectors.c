/* More vectors than there are registers for them.  */

#include "check.h"

typedef int vector __attribute__ ((vector_size (16)));

static long laps;

static OPAQUE __code
one (vector v)
{
  if (laps++ < HOPS)
    goto ten (v, v + 1, v + 2, v + 3, v + 4, v + 5, v + 6, v + 7, v + 8,
              v + 9);
}

static OPAQUE __code
ten (vector a, vector b, vector c, vector d, vector e, vector f, vector g,
     vector h, vector i, vector j)
{
  if (a[0] == 0)
    goto ten (j, i, h, g, f, e, d, c, b, a);
  CHECK (a[0] == 9 && b[1] == 18 && i[2] == 21 && j[3] == 30);
  goto one (j);
}

int
main (void)
{
  one ((vector){ 0, 10, 20, 30 });
  CHECK (laps == HOPS + 1);
  return 0;
}
