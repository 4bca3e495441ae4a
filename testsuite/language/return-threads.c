/* Many threads return through their environments at once.
   { dg-options "-pthread" } */

#define _POSIX_C_SOURCE 200809L
#include <pthread.h>

#include "check.h"

#define THREADS 8

typedef __code (*long_return) (long, void *);

static pthread_barrier_t all_inside;

static OPAQUE __code
give (long value, long_return done, void *env)
{
  goto done (value, env);
}

static __code
meet (long value, long_return done, void *env)
{
  pthread_barrier_wait (&all_inside);
  if (value % 2)
    give (value, done, env);
  goto give (value, done, env);
}

static long
echo (long value)
{
  goto meet (value, __return, __environment);
}

static void *
work (void *base)
{
  for (long i = 0; i < 200; i++)
    CHECK (echo ((long)base + i) == (long)base + i);
  return base;
}

int
main (void)
{
  pthread_t threads[THREADS];
  pthread_barrier_init (&all_inside, NULL, THREADS);
  for (long i = 0; i < THREADS; i++)
    CHECK (pthread_create (&threads[i], NULL, work, (void *)(i * 1001)) == 0);
  for (long i = 0; i < THREADS; i++)
    {
      void *result;
      pthread_join (threads[i], &result);
      CHECK ((long)result == i * 1001);
    }
  return 0;
}
