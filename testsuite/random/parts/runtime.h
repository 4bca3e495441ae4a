/* What random programs share.  runtime.c is built without the plugin.  */

#include <setjmp.h>
#include <stdarg.h>

#define ALIGNED __attribute__ ((aligned (16)))
#define NOTED __attribute__ ((cleanup (note)))

typedef unsigned vector __attribute__ ((vector_size (16)));

struct program
{
  unsigned seed;
  unsigned (*run) (unsigned);
};

/* The programs to run, up to one whose RUN is null.  */
extern const struct program programs[];

extern const unsigned primes[8];

/* A hash of the cleanups that have run and the chains that have ended.  */
extern unsigned trace;

/* The ends of the explicit stacks of the outer and the inner machine.  */
extern char *stack_tops[2];

unsigned mix (unsigned);
void stir (unsigned *);
int record (unsigned);

/* Store SEGMENT in the table entry at SLOT, out of the optimiser's sight.  */
void poke (void *slot, void (*segment) (void));

static inline void
note (const unsigned *value)
{
  trace = trace * 31 + *value;
}

/* In the version without CbC: what the last goto left to do, and the loop
   that does it.  */
extern void (*pending) (void);
void trampoline (void);
