/* goto can be poisoned in silence, and earlier macros may still use it.  */

#include "check.h"

#define JUMP goto
#pragma GCC poison goto __rectype

static int reached;

static __code
count (int n)
{
  if (n)
    JUMP count (n - 1);
  JUMP out;
out:
  reached = 1;
}

int
main (void)
{
  count (1000000);
  CHECK (reached);
  return 0;
}
