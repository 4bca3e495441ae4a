/* A goto may span lines, comments and #if blocks.  */

#include "check.h"

static __code
last (char letter, int line)
{
  event (letter);
  CHECK (line == 1001);
}

static __code
middle (char letter)
{
  event (letter);
  goto last /* Not a label.  */
#ifdef NEVER_DEFINED
      ;
#else
      ('b',
#line 1000
#endif
       __LINE__);
}

static __code
first (void)
{
  go\
to
#if 0
      label
#else
      middle
#endif
#define LETTER 'a'
      (LETTER);
}

int
main (void)
{
  first ();
  CHECK_EVENTS ("ab");
  return 0;
}
