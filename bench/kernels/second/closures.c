/* Closures on the heap: each is a segment with its captured values, and
   passes a number on to the next.  The chain is composed at run time.  */

#include "segment.h"

struct closure
{
  SEGMENT (*code) (struct closure *, uint64_t);
  struct closure *next;
  uint64_t captured;
};

#define CLOSURE(name) LINKAGE SEGMENT name (struct closure *self, uint64_t x)
#define APPLY(closure, value) GOTO (closure)->code (closure, value)

CLOSURE (add) { APPLY (self->next, x + self->captured); }

CLOSURE (stir) { APPLY (self->next, mix (x, self->captured)); }

CLOSURE (shift) { APPLY (self->next, x ^ x >> (self->captured & 31)); }

CLOSURE (record)
{
  self->captured += x;
  APPLY (self->next, x + (self->captured >> 60));
}

CLOSURE (repeat)
{
  if (self->captured-- > 0)
    APPLY (self->next, x);
  report (x);
}

void
run (long size, uint64_t seed)
{
  struct closure *loop = allocate (sizeof *loop), *first = loop;
  for (int i = 0; i < 12; i++)
    {
      unsigned kind = random_below (&seed, 4);
      struct closure *closure = allocate (sizeof *closure);
      closure->code = kind == 0   ? add
                      : kind == 1 ? stir
                      : kind == 2 ? shift
                                  : record;
      closure->next = first;
      closure->captured = seed | 1;
      first = closure;
    }
  *loop = (struct closure){ repeat, first, size };
  START repeat (loop, seed);
}
