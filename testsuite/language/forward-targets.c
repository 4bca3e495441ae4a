/* A target declared later needs no prototype, static or not.  */

#include "check.h"

static void
start (void)
{
  goto later_static (unknown (HOPS));
}

static __code
later_static (long n)
{
  if (n == 0)
    goto later_function ('f');
  goto later_external (n - 1);
}

__code
later_external (long n)
{
  if (n % 2)
    goto later_static (n);
  goto later_inline (n);
}

static inline __code
later_inline (long n)
{
  goto later_static (n);
}

static int
later_function (char letter)
{
  event (letter);
  return 1;
}

int
main (void)
{
  start ();
  CHECK_EVENTS ("f");
  return 0;
}
