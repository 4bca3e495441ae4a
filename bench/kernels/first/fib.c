/* The doubly recursive Fibonacci function in continuation-passing style, on
   a stack of frames.  N is `fib's argument, and elsewhere its result.  */

struct frame;
#define STATE(X) X (long, n) X (struct frame *, sp)
#define STEPS(X) X (fib) X (after_first) X (after_second) X (finish)
#define STORED(X) X (after_first) X (after_second) X (finish)
#include "steps.h"

struct frame
{
  step_t resume;
  long saved;
};

void
run (long size, uint64_t seed) BEGIN_STEPS
{
  struct frame *stack = allocate ((size + 1) * sizeof *stack);
  stack->resume = ADDRESS (finish);
  stack->saved = seed;
  FIRST_STEP (fib, size, stack);
}

STEP (after_second)
{
  n += sp->saved;
  sp--;
  RESUME (sp->resume, n, sp);
}

STEP (after_first)
{
  long argument = sp->saved;
  sp->resume = ADDRESS (after_second);
  sp->saved = n;
  JUMP (fib, argument - 2, sp);
}

STEP (fib)
{
  if (n < 2)
    RESUME (sp->resume, n, sp);
  sp++;
  sp->resume = ADDRESS (after_first);
  sp->saved = n;
  JUMP (fib, n - 1, sp);
}

STEP (finish)
{
  report (n ^ sp->saved);
  return;
}

END_STEPS
