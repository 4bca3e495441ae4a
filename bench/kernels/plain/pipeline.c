/* ../second/pipeline with calls: each stage hands an item to the next, through
   a pointer, and returns.  */

#include "driver.h"

struct stages
{
  void (*filter) (struct stages *, uint64_t);
  void (*sink) (struct stages *, uint64_t);
  _Bool holding;
  uint64_t held, hash;
};

static void
filter (struct stages *stages, uint64_t item)
{
  stages->holding = !stages->holding;
  if (stages->holding)
    stages->held = item;
  else
    stages->sink (stages, stages->held ^ item >> 1);
}

static void
sink (struct stages *stages, uint64_t item)
{
  stages->hash = mix (stages->hash, item);
}

void
run (long size, uint64_t seed)
{
  struct stages *stages = allocate (sizeof *stages);
  *stages = (struct stages){ filter, sink };
  while (size-- > 0)
    stages->filter (stages, seed = mix (seed, size));
  report (stages->hash);
}
