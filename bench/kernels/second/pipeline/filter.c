/* The filter: it combines each two items into one.  */

#include "pipeline.h"

static STAGE (filter_second)
{
  p->filter = filter_first;
  GOTO p->sink (p, p->held ^ item >> 1);
}

SHARED
STAGE (filter_first)
{
  p->held = item;
  p->filter = filter_second;
  GOTO p->source (p, item);
}
