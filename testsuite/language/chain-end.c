/* `return;' and falling off the end both end the chain.  */

#include "check.h"

static __code
second (int early)
{
  event ('2');
  if (early)
    return;
  event ('e');
}

static __code
first (int early)
{
  event ('1');
  goto second (early);
  NOT_REACHED ();
}

int
main (void)
{
  first (unknown (1));
  CHECK_EVENTS ("12");
  first (unknown (0));
  CHECK_EVENTS ("12e");
  return 0;
}
