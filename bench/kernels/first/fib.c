/* The doubly recursive Fibonacci function in continuation-passing style, on
   a stack of frames.  */

#include "segment.h"

struct frame
{
  SEGMENT (*resume) (long, struct frame *);
  long saved;
};

LINKAGE SEGMENT fib (long n, struct frame *sp);

LINKAGE SEGMENT
after_second (long second, struct frame *sp)
{
  long first = sp->saved;
  sp--;
  GOTO sp->resume (first + second, sp);
}

LINKAGE SEGMENT
after_first (long first, struct frame *sp)
{
  long n = sp->saved;
  sp->resume = after_second;
  sp->saved = first;
  GOTO fib (n - 2, sp);
}

LINKAGE SEGMENT
fib (long n, struct frame *sp)
{
  if (n < 2)
    GOTO sp->resume (n, sp);
  sp++;
  sp->resume = after_first;
  sp->saved = n;
  GOTO fib (n - 1, sp);
}

LINKAGE SEGMENT
finish (long result, struct frame *sp)
{
  report (result ^ sp->saved);
}

void
run (long size, uint64_t seed)
{
  struct frame *sp = allocate ((size + 1) * sizeof *sp);
  sp->resume = finish;
  sp->saved = seed;
  START fib (size, sp);
}
