/* Two threads pass through library.c.  One then waits, and the other traps. */

#include <dlfcn.h>
#include <pthread.h>
#include <semaphore.h>
#include <unistd.h>

#ifdef LOAD
static __code (*bounce) (__code (*) (void));
#else
__code bounce (__code (*) (void));
#endif

static sem_t arrived;

static __code
waits (void)
{
  sem_post (&arrived);
  pause ();
}

static __code
traps (void)
{
  __builtin_trap ();
}

static void *
worker (void *unused)
{
  (void)unused;
  goto bounce (waits);
}

int
main (void)
{
#ifdef LOAD
  bounce = dlsym (dlopen (LOAD, RTLD_NOW), "bounce");
#endif
  pthread_t thread;
  sem_init (&arrived, 0, 0);
  pthread_create (&thread, 0, worker, 0);
  sem_wait (&arrived);
  goto bounce (traps);
}
