/* Segments may have names outside ASCII, in either spelling.  */

#include "check.h"

static int
開始 (void)
{
  goto \u7d42了 (unknown (HOPS), __return, __environment);
}

static __code
終了 (long größe, __code (*zurück) (int, void *), void *env)
{
  if (größe > 0)
    goto 終了 (größe - 1, zurück, env);
  goto zurück (7, env);
}

int
main (void)
{
  CHECK (開始 () == 7);
  return 0;
}
