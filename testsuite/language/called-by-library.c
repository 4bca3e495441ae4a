/* The C library may call a segment, and the call returns when the chain ends.
   { dg-options "-pthread" }
   { dg-output "^once\nsignal\nexit\n$" } */

#define _POSIX_C_SOURCE 200809L
#include <pthread.h>
#include <signal.h>

#include "check.h"

static const char *volatile finished;

static __code
spin (long n, long a, long b, long c, long d, long e, long f, long g,
      const char *name)
{
  if (n > 0)
    goto spin (n - 1, b, c, d, e, f, g, a, name);
  CHECK (a + b + c + d + e + f + g == 28);
  finished = name;
}

static __code
once (void)
{
  goto spin (HOPS, 1, 2, 3, 4, 5, 6, 7, "once");
}

static __code
handler (int number)
{
  CHECK (number == SIGUSR1);
  goto spin (HOPS, 1, 2, 3, 4, 5, 6, 7, "signal");
}

static __code
at_exit (void)
{
  goto puts ("exit");
}

int
main (void)
{
  static pthread_once_t control = PTHREAD_ONCE_INIT;
  atexit (at_exit);
  pthread_once (&control, once);
  puts (finished);
  signal (SIGUSR1, handler);
  raise (SIGUSR1);
  puts (finished);
  return 0;
}
