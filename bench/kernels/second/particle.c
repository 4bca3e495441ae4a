/* A bouncing particle in a 72-byte struct of doubles and integers, passed by
   value.  It holds the force that acts on it and the segment that ends it.  */

#include "segment.h"

struct particle
{
  double x, y, vx, vy;
  SEGMENT (*force) (struct particle);
  SEGMENT (*done) (struct particle);
  long steps, bounces;
  double dt;
};

LINKAGE SEGMENT move (struct particle p);

LINKAGE SEGMENT
fall (struct particle p)
{
  p.vy -= 8 * p.dt;
  GOTO move (p);
}

LINKAGE SEGMENT
bounce (struct particle p)
{
  p.y = 0;
  p.vy = 4;
  p.vx = -p.vx;
  p.bounces++;
  p.force = fall;
  GOTO move (p);
}

LINKAGE SEGMENT
move (struct particle p)
{
  if (p.steps-- == 0)
    GOTO p.done (p);
  p.x += p.vx * p.dt;
  p.y += p.vy * p.dt;
  if (p.y < 0)
    p.force = bounce;
  GOTO p.force (p);
}

LINKAGE SEGMENT
finish (struct particle p)
{
  report (mix (p.bounces, (long)(p.x * 1024) + (long)(p.y * 1024)));
}

/* All values are small multiples of powers of two, so no sum is rounded.  */
void
run (long size, uint64_t seed)
{
  START move ((struct particle){ .y = seed % 7,
                                 .vx = 1,
                                 .force = fall,
                                 .done = finish,
                                 .steps = size,
                                 .dt = 1.0 / (8 << seed % 3) });
}
