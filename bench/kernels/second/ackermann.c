/* Ackermann's function in continuation-passing style.  Typed frames grow
   downwards, and most gotos are tail calls of the original.  */

#include "segment.h"

struct frame
{
  long m;
  SEGMENT (*resume) (long, long, struct frame *);
};

LINKAGE SEGMENT outer_call (long m, long inner, struct frame *sp);

LINKAGE SEGMENT
ackermann (long m, long n, struct frame *sp)
{
  if (m == 0)
    GOTO sp->resume (m, n + 1, sp);
  if (n == 0)
    GOTO ackermann (m - 1, 1, sp);
  *--sp = (struct frame){ m, outer_call };
  GOTO ackermann (m, n - 1, sp);
}

LINKAGE SEGMENT
outer_call (long m, long inner, struct frame *sp)
{
  GOTO ackermann (sp->m - 1, inner, sp + 1);
}

LINKAGE SEGMENT
finish (long m, long result, struct frame *sp)
{
  report (result);
}

void
run (long size, uint64_t seed)
{
  long m = 2 + seed % 2, depth = 8l << size;
  struct frame *sp
      = (struct frame *)allocate ((depth + 1) * sizeof *sp) + depth;
  sp->resume = finish;
  START ackermann (m, size, sp);
}
