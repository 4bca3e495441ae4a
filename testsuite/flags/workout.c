/* Most of the language in one program, for tests that vary how it is built.  */

#include "check.h"

struct load
{
  long v[20];
};

typedef __code (*long_return) (long, void *);

struct exit
{
  long_return done;
  void *env;
};

static long cleanups;

static void
count_cleanup (const long *unused)
{
  (void)unused;
  cleanups++;
}

static __code
light (long n, long sum, const struct exit *exit, __rectype *next)
{
  __attribute__ ((cleanup (count_cleanup))) long guard = n;
  struct load load = { { sum, [19] = n } };
  if (n == 0)
    goto finish (sum, *exit);
  if (n % 2)
    goto heavy (load, 0.5, exit, 9);
  goto next (n - 1, sum + 1, exit, light);
}

static OPAQUE __code
scratch (long n, long sum, const struct exit *exit,
         __code (*next) (long, long, const struct exit *, void *))
{
  char buffer[n % 50 + 1];
  memset (buffer, 1, sizeof buffer);
  escape (buffer);
  goto next (n - 1, sum + buffer[0], exit, NULL);
}

static __code
resume (long n, long sum, const struct exit *exit, void *unused)
{
  (void)unused;
  goto light (n, sum, exit, light);
}

static OPAQUE __code
heavy (struct load load, double half, const struct exit *exit,
       int last)
{
  CHECK (half == 0.5 && last == 9);
  goto scratch (load.v[19], load.v[0], exit, resume);
}

static OPAQUE __code
leave (long sum, struct exit exit)
{
  goto exit.done (sum, exit.env);
}

static __code
finish (long sum, struct exit exit)
{
  if (sum % 2)
    leave (sum, exit);
  goto leave (sum, exit);
}

static long
count (long n)
{
  struct exit exit = { __return, __environment };
  goto light (n, 0, &exit, light);
}

int
main (void)
{
  CHECK (count (unknown (HOPS)) == HOPS);
  CHECK (count (unknown (7)) == 7);
  CHECK (cleanups == HOPS + 1 + 8);
  return 0;
}
