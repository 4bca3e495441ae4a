/* A 40-byte struct, passed by value, that holds its own continuation.  */

struct state;
#define STATE(X) X (struct state, s)
#define STEPS(X) X (stir) X (count) X (finish)
#define STORED(X) STEPS (X)
#include "steps.h"

struct state
{
  step_t next;
  long remaining;
  uint64_t a, b, c;
};

void
run (long size, uint64_t seed) BEGIN_STEPS
{
  FIRST_STEP (stir, (struct state){ ADDRESS (stir), size, seed, 1, 2 });
}

STEP (finish)
{
  report (s.a ^ s.b ^ s.c);
  return;
}

STEP (count)
{
  s.c += s.a;
  s.next = --s.remaining > 0 ? ADDRESS (stir) : ADDRESS (finish);
  RESUME (s.next, s);
}

STEP (stir)
{
  s.a = mix (s.a, s.b);
  s.b ^= s.remaining;
  s.next = ADDRESS (count);
  RESUME (s.next, s);
}

END_STEPS
