/* The source: it makes items until none remain.  */

#include "pipeline.h"

static STAGE (source_item)
{
  if (p->remaining-- == 0)
    GOTO sink_close (p, item);
  p->generator = mix (p->generator, p->remaining);
  GOTO p->filter (p, p->generator);
}

void
run (long size, uint64_t seed)
{
  struct pipeline *p = allocate (sizeof *p);
  *p = (struct pipeline){ source_item, filter_first, sink_item, size, seed };
  START p->source (p, 0);
}
