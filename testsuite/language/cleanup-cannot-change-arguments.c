/* What a cleanup overwrites has already been read as target or argument.  */

#include "check.h"

struct job
{
  __code (*next) (struct job, long);
  long values[6];
};

static struct job global;
static long cleanups;

static void
wipe (struct job *job)
{
  memset (job, 0, sizeof *job);
  global = *job;
  cleanups++;
}

static __code from_local (struct job, long);

static __code
from_global (struct job job, long n)
{
  __attribute__ ((cleanup (wipe))) struct job local = job;
  global = local;
  global.next = from_local;
  goto global.next (global, n);
}

static __code
from_local (struct job job, long n)
{
  __attribute__ ((cleanup (wipe))) struct job local = job;
  CHECK (local.values[0] == n && local.values[5] == 6);
  local.next = from_global;
  if (local.values[0]-- > 0)
    goto local.next (local, local.values[0]);
}

int
main (void)
{
  struct job job = { NULL, { HOPS, 2, 3, 4, 5, 6 } };
  from_local (job, HOPS);
  CHECK (cleanups == 2 * HOPS + 1);
  return 0;
}
