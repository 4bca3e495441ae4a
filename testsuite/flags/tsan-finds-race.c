/* ThreadSanitizer still finds a race in a segment, late in a chain.
   { dg-require-flags "-fsanitize=thread" }
   { dg-should-fail "two threads write one variable" }
   { dg-output "ThreadSanitizer: data race.*#0 step" } */

#include <pthread.h>

#include "check.h"

long shared;
static int written;

static OPAQUE __code
step (long n)
{
  if (n > 0)
    goto step (n - 1);
  shared++;
}

static void *
other (void *unused)
{
  step (HOPS);
  __atomic_store_n (&written, 1, __ATOMIC_RELAXED);
  return unused;
}

int
main (void)
{
  pthread_t thread;
  pthread_create (&thread, NULL, other, NULL);
  while (!__atomic_load_n (&written, __ATOMIC_RELAXED))
    continue;
  /* A long chain here could make the sanitizer forget the other write.  */
  step (1);
  pthread_join (thread, NULL);
  return 0;
}
