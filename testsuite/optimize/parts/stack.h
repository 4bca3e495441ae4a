/* A loop that calls twice, which calls once, on an explicit stack.  */

#include "check.h"

struct frame
{
  __code (*resume) (long, char *, long);
  long saved;
};

#define TOP ((struct frame *)sp)

LINKAGE __code
once (long x, char *sp, long laps)
{
  goto TOP->resume (x + 1, sp, laps);
}

LINKAGE __code
after_once (long x, char *sp, long laps)
{
  long saved = TOP->saved;
  sp += sizeof (struct frame);
  goto TOP->resume (x + saved, sp, laps);
}

LINKAGE __code
twice (long x, char *sp, long laps)
{
  sp -= sizeof (struct frame);
  *TOP = (struct frame){ after_once, 1 };
  goto once (x, sp, laps);
}

LINKAGE __code
lap (long x, char *sp, long laps)
{
  if (laps > 0)
    goto twice (x, sp, laps - 1);
  TOP->saved = x;
}

int
main (void)
{
  struct frame stack[4] = { [3] = { lap, 0 } };
  __code (*volatile start) (long, char *, long) = lap;
  start (0, (char *)&stack[3], unknown (HOPS));
  CHECK (stack[3].saved == 2 * HOPS);
  return 0;
}
