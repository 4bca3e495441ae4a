/* A bouncing particle in a 72-byte struct of doubles and integers, passed by
   value.  It holds the force that acts on it and the segment that ends it.  */

struct particle;
#define STATE(X) X (struct particle, p)
#define STEPS(X) X (move) X (fall) X (bounce) X (finish)
#define STORED(X) X (fall) X (bounce) X (finish)
#include "steps.h"

struct particle
{
  double x, y, vx, vy;
  step_t force;
  step_t done;
  long steps, bounces;
  double dt;
};

/* All values are small multiples of powers of two, so no sum is rounded.  */
void
run (long size, uint64_t seed) BEGIN_STEPS
{
  FIRST_STEP (move, (struct particle){ .y = seed % 7,
                                       .vx = 1,
                                       .force = ADDRESS (fall),
                                       .done = ADDRESS (finish),
                                       .steps = size,
                                       .dt = 1.0 / (8 << seed % 3) });
}

STEP (fall)
{
  p.vy -= 8 * p.dt;
  JUMP (move, p);
}

STEP (bounce)
{
  p.y = 0;
  p.vy = 4;
  p.vx = -p.vx;
  p.bounces++;
  p.force = ADDRESS (fall);
  JUMP (move, p);
}

STEP (move)
{
  if (p.steps-- == 0)
    RESUME (p.done, p);
  p.x += p.vx * p.dt;
  p.y += p.vy * p.dt;
  if (p.y < 0)
    p.force = ADDRESS (bounce);
  RESUME (p.force, p);
}

STEP (finish)
{
  report (mix (p.bounces, (long)(p.x * 1024) + (long)(p.y * 1024)));
  return;
}

END_STEPS
