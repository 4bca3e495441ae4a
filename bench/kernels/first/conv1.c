/* conv1: f calls g calls h in a counted loop, written in four ways.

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
    seed = f (seed ^ remaining);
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
  SEGMENT (*resume) (uint64_t, char *);
  uint64_t saved;
};

#define TOP ((struct frame *)sp)

LINKAGE SEGMENT
h (uint64_t i, char *sp)
{
  GOTO TOP->resume (i + 4, sp);
}

LINKAGE SEGMENT
g_after_h (uint64_t j, char *sp)
{
  uint64_t i = TOP->saved;
  sp += sizeof (struct frame);
  GOTO TOP->resume (j + i, sp);
}

LINKAGE SEGMENT
g (uint64_t i, char *sp)
{
  sp -= sizeof (struct frame);
  TOP->resume = g_after_h;
  TOP->saved = i;
  GOTO h (i + 3, sp);
}

LINKAGE SEGMENT
f_after_g (uint64_t j, char *sp)
{
  uint64_t k = TOP->saved;
  sp += sizeof (struct frame);
  GOTO TOP->resume (k + 4 + j, sp);
}

LINKAGE SEGMENT
f (uint64_t i, char *sp)
{
  sp -= sizeof (struct frame);
  TOP->resume = f_after_g;
  TOP->saved = i + 3;
  GOTO g (i + 3, sp);
}

/* The bottom frame holds the loop's counter.  */
LINKAGE SEGMENT
loop (uint64_t value, char *sp)
{
  uint64_t remaining = TOP->saved--;
  if (remaining > 0)
    GOTO f (value ^ remaining, sp);
  report (value);
}

void
run (long size, uint64_t seed)
{
  char *sp
      = (char *)allocate (STACK_SIZE) + STACK_SIZE - sizeof (struct frame);
  TOP->resume = loop;
  TOP->saved = size;
  START loop (seed, sp);
}

#else

struct frame;
#define VALUES                                                                \
  uint64_t i, uint64_t k, uint64_t j, long remaining, struct frame *sp

struct frame
{
  SEGMENT (*resume) (VALUES);
};

LINKAGE SEGMENT loop (VALUES);

LINKAGE SEGMENT
h (VALUES)
{
#if MODE == 2
  GOTO loop (k + 4 + (i + 4) + j, k, j, remaining, sp);
#else
  GOTO sp->resume (k + 4 + (i + 4) + j, k, j, remaining, sp);
#endif
}

LINKAGE SEGMENT
g (VALUES)
{
  GOTO h (i + 3, k, i, remaining, sp);
}

LINKAGE SEGMENT
f (VALUES)
{
  GOTO g (i + 3, i + 3, j, remaining, sp);
}

LINKAGE SEGMENT
loop (VALUES)
{
  if (remaining > 0)
    GOTO f (i ^ remaining, k, j, remaining - 1, sp);
  report (i);
}

void
run (long size, uint64_t seed)
{
  struct frame *sp = allocate (STACK_SIZE);
  sp->resume = loop;
  START loop (seed, 0, 0, size, sp);
}

#endif
#endif
