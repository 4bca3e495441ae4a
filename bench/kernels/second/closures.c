/* Closures on the heap: each is a segment with its captured values, and
   passes a number on to the next.  The chain is composed at run time.  */

struct closure;
#define STATE(X) X (struct closure *, self) X (uint64_t, x)
#define STEPS(X) X (add) X (stir) X (shift) X (record) X (repeat)
#define STORED(X) STEPS (X)
#include "steps.h"

struct closure
{
  step_t code;
  struct closure *next;
  uint64_t captured;
};

#define APPLY(closure, value) RESUME ((closure)->code, closure, value)

void
run (long size, uint64_t seed) BEGIN_STEPS
{
  struct closure *loop = allocate (sizeof *loop), *first = loop;
  for (int i = 0; i < 12; i++)
    {
      unsigned kind = random_below (&seed, 4);
      struct closure *closure = allocate (sizeof *closure);
      closure->code = kind == 0   ? ADDRESS (add)
                      : kind == 1 ? ADDRESS (stir)
                      : kind == 2 ? ADDRESS (shift)
                                  : ADDRESS (record);
      closure->next = first;
      closure->captured = seed | 1;
      first = closure;
    }
  *loop = (struct closure){ ADDRESS (repeat), first, size };
  FIRST_STEP (repeat, loop, seed);
}

STEP (add) { APPLY (self->next, x + self->captured); }

STEP (stir) { APPLY (self->next, mix (x, self->captured)); }

STEP (shift) { APPLY (self->next, x ^ x >> (self->captured & 31)); }

STEP (record)
{
  self->captured += x;
  APPLY (self->next, x + (self->captured >> 60));
}

STEP (repeat)
{
  if (self->captured-- > 0)
    APPLY (self->next, x);
  report (x);
  return;
}

END_STEPS
