/* The target owns its struct: changing it leaves the original alone, and
   changing the original leaves it alone.  */

#include "check.h"

struct big
{
  long v[8];
};

static struct big original = { { 1, 2, 3, 4, 5, 6, 7, 8 } };

static OPAQUE __code
change (struct big a, struct big b)
{
  a.v[0] = -1;
  original.v[7] = -8;
  escape (&a);
  escape (&b);
  CHECK (original.v[0] == 1 && b.v[0] == 1 && a.v[7] == 8 && b.v[7] == 8);
  event ('.');
}

static OPAQUE __code
start (const struct big *p)
{
  goto change (*p, *p);
}

int
main (void)
{
  start (&original);
  CHECK_EVENTS (".");
  return 0;
}
