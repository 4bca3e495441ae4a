/* Jumps must not depend on the optimiser removing temporaries or dead code.  */

#include "check.h"

struct pair
{
  long a, b;
};

static long laps;

static struct pair
make (long a)
{
  struct pair p = { a, 1 };
  return p;
}

static __code
step (struct pair p)
{
  char unused[32];
  if (0)
    escape (unused);
  laps++;
  do
    {
      switch (p.a)
        {
        case 1:
          break;
        default:
          {
            struct pair next = make (p.a - p.b);
            goto step (p.a % 2 ? next : make (next.a));
          }
        }
    }
  while (0);
}

int
main (void)
{
  step (make (HOPS));
  CHECK (laps == HOPS);
  return 0;
}
