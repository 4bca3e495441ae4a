/* conv1: f calls g calls h in a counted loop, written in four ways.  No call
   waits for the result of the one before, so that the time goes to calls and
   returns, not to arithmetic.

   -DMODE=0  plain C
   -DMODE=1  its direct conversion: every call pushes a frame that holds the
             return continuation, and every return goes to the stored pointer
   -DMODE=2  the values travel in arguments, and every goto is direct
   -DMODE=3  as 2, but f returns through one stored continuation  */

#include "segment.h"

#if MODE == 0

static uint64_t
h (uint64_t i)
{
  return i + 4;
}

static uint64_t
g (uint64_t i)
{
  return h (i + 3) + i;
}

static uint64_t
f (uint64_t i)
{
  uint64_t k = i + 3;
  return k + 4 + g (i + 3);
}

void
run (long size, uint64_t seed)
{
  for (long remaining = size; remaining > 0; remaining--)
    seed ^= f (remaining);
  report (seed);
}

#else

enum
{
  STACK_SIZE = 4096
};

#if MODE == 1

struct frame
{
  SEGMENT (*resume) (uint64_t, char *, long, uint64_t);
  uint64_t saved;
};

#define LOOP_STATE long remaining, uint64_t total
#define TOP ((struct frame *)sp)

LINKAGE SEGMENT
h (uint64_t i, char *sp, LOOP_STATE)
{
  GOTO TOP->resume (i + 4, sp, remaining, total);
}

LINKAGE SEGMENT
g_after_h (uint64_t j, char *sp, LOOP_STATE)
{
  uint64_t i = TOP->saved;
  sp += sizeof (struct frame);
  GOTO TOP->resume (j + i, sp, remaining, total);
}

LINKAGE SEGMENT
g (uint64_t i, char *sp, LOOP_STATE)
{
  sp -= sizeof (struct frame);
  TOP->resume = g_after_h;
  TOP->saved = i;
  GOTO h (i + 3, sp, remaining, total);
}

LINKAGE SEGMENT
f_after_g (uint64_t j, char *sp, LOOP_STATE)
{
  uint64_t k = TOP->saved;
  sp += sizeof (struct frame);
  GOTO TOP->resume (k + 4 + j, sp, remaining, total);
}

LINKAGE SEGMENT
f (uint64_t i, char *sp, LOOP_STATE)
{
  sp -= sizeof (struct frame);
  TOP->resume = f_after_g;
  TOP->saved = i + 3;
  GOTO g (i + 3, sp, remaining, total);
}

LINKAGE SEGMENT
loop (uint64_t j, char *sp, LOOP_STATE)
{
  if (remaining > 0)
    GOTO f (remaining, sp, remaining - 1, total ^ j);
  report (total ^ j);
}

void
run (long size, uint64_t seed)
{
  char *sp
      = (char *)allocate (STACK_SIZE) + STACK_SIZE - sizeof (struct frame);
  TOP->resume = loop;
  START loop (0, sp, size, seed);
}

#else

struct frame;
#define VALUES                                                                \
  uint64_t i, uint64_t k, uint64_t j, long remaining, uint64_t total,         \
      struct frame *sp

struct frame
{
  SEGMENT (*resume) (VALUES);
};

LINKAGE SEGMENT loop (VALUES);

LINKAGE SEGMENT
h (VALUES)
{
#if MODE == 2
  GOTO loop (k + 4 + (i + 4) + j, k, j, remaining, total, sp);
#else
  GOTO sp->resume (k + 4 + (i + 4) + j, k, j, remaining, total, sp);
#endif
}

LINKAGE SEGMENT
g (VALUES)
{
  GOTO h (i + 3, k, i, remaining, total, sp);
}

LINKAGE SEGMENT
f (VALUES)
{
  GOTO g (i + 3, i + 3, j, remaining, total, sp);
}

LINKAGE SEGMENT
loop (VALUES)
{
  if (remaining > 0)
    GOTO f (remaining, k, j, remaining - 1, total ^ i, sp);
  report (total ^ i);
}

void
run (long size, uint64_t seed)
{
  struct frame *sp = allocate (STACK_SIZE);
  sp->resume = loop;
  START loop (0, 0, 0, size, seed, sp);
}

#endif
#endif
