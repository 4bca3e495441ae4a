/* Runs a batch of random programs, and prints one line for each.  */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "runtime.h"

#define STACK_SIZE (1 << 28)

const unsigned primes[8] = { 2, 3, 5, 7, 11, 13, 17, 19 };
unsigned trace, cells[4];
char outcome[4096] ALIGNED;
char *stack_tops[2];
void (*pending) (void);

unsigned
mix (unsigned x)
{
  return (x ^ x >> 15) * 2246822519u;
}

void
stir (unsigned *x)
{
  *x = mix (*x);
}

int
record (unsigned x)
{
  trace ^= mix (x);
  return 1;
}

void
poke (void *slot, void (*segment) (void))
{
  memcpy (slot, &segment, sizeof segment);
}

void
trampoline (void)
{
  while (pending)
    {
      void (*next) (void) = pending;
      pending = NULL;
      next ();
    }
}

int
main (void)
{
  char *stacks = aligned_alloc (32, 2 * STACK_SIZE);
  stack_tops[0] = stacks + STACK_SIZE;
  stack_tops[1] = stacks + 2 * STACK_SIZE;
  for (const struct program *p = programs; p->run; p++)
    {
      trace = 0;
      memset (cells, 0, sizeof cells);
      unsigned first = p->run (mix (p->seed));
      unsigned second = p->run (first);
      printf ("%u: %08x %08x %08x\n", p->seed, first, second, trace);
      fflush (stdout);
    }
  free (stacks);
  return 0;
}
