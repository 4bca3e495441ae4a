/* A label and a segment may share a name.  */

#include "check.h"

static __code
next (char letter)
{
  event (letter);
}

static __code
start (int direct)
{
  if (direct)
    goto next ('d');
  goto next;
  NOT_REACHED ();
next:
  goto next ('l');
}

int
main (void)
{
  start (unknown (1));
  start (unknown (0));
  CHECK_EVENTS ("dl");
  return 0;
}
