/* The sink: it hashes the items.  */

#include "pipeline.h"

SHARED
STAGE (sink_item)
{
  p->hash = mix (p->hash, item);
  GOTO p->source (p, item);
}

SHARED
STAGE (sink_close) { report (p->hash); }
