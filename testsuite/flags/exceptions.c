/* Unwinding passes through a chain, and runs the cleanups still in scope.
   { dg-options "-fexceptions -pthread" } */

#include <pthread.h>

#include "check.h"

struct load
{
  long v[20];
};

static OPAQUE __code
heavy (struct load load)
{
  ON_EXIT (h, 'h');
  escape (&load);
  pthread_exit (NULL);
}

static OPAQUE __code
light (void)
{
  ON_EXIT (l, 'l');
  goto heavy ((struct load){ { 1 } });
}

static void *
start (void *unused)
{
  ON_EXIT (s, 's');
  (void)unused;
  goto light ();
}

int
main (void)
{
  pthread_t thread;
  CHECK (pthread_create (&thread, NULL, start, NULL) == 0);
  pthread_join (thread, NULL);
  CHECK_EVENTS ("lhs");
  return 0;
}
