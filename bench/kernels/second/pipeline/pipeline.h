/* A source, a filter and a sink, in a file each, that hand items on as
   coroutines: each stores where it will resume.  */

#ifndef BENCH_PIPELINE_H
#define BENCH_PIPELINE_H

#include "segment.h"

struct pipeline
{
  SEGMENT (*source) (struct pipeline *, uint64_t);
  SEGMENT (*filter) (struct pipeline *, uint64_t);
  SEGMENT (*sink) (struct pipeline *, uint64_t);
  long remaining;
  uint64_t generator, held, hash;
};

#define STAGE(name) SEGMENT name (struct pipeline *p, uint64_t item)

SHARED STAGE (filter_first);
SHARED STAGE (sink_item);
SHARED STAGE (sink_close);

#endif
