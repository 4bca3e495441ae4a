/* After the first lap, a cycle runs at the same stack position.  */

#include "check.h"

struct big
{
  long v[50];
};

static uintptr_t positions[10];

static OPAQUE __code
small (int lap)
{
  positions[lap] = stack_position ();
  if (lap < 9)
    goto large ((struct big){ { lap } });
}

static OPAQUE __code
large (struct big b)
{
  goto small (b.v[0] + 1);
}

int
main (void)
{
  small (0);
  for (int lap = 2; lap < 10; lap++)
    CHECK (positions[lap] == positions[1] && positions[lap] != 0);
  return 0;
}
