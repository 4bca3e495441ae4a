/* The operand of a goto is scanned for macros as often as any other text.  */

#include "check.h"

#define NOTHING
static int seen;

static int
twice (int n)
{
  return 2 * n;
}
#define twice(n) 0

static __code
note (int n)
{
  seen = n;
}

static __code
start (void)
{
  goto note (twice NOTHING (21));
}

int
main (void)
{
  start ();
  CHECK (seen == 42);
  return 0;
}
