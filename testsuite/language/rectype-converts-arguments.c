/* Calls through __rectype convert their arguments like any prototype.  */

#include "check.h"

static __code
last (double d, float f, __rectype *next)
{
  CHECK (d == 3 && f == 4 && next == NULL);
  event ('l');
}

static __code
first (double d, float f, __rectype *next)
{
  int three = d + f;
  next (three, 4, 0);
  goto next (three, 4, 0);
}

int
main (void)
{
  first (unknown (1), 2, last);
  CHECK_EVENTS ("ll");
  return 0;
}
