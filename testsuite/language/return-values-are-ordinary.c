/* __return and __environment may be stored, compared and used many times.  */

#include "check.h"

struct exit
{
  __code (*done) (int, void *);
  void *env;
};

static struct exit saved;

static __code
leave (int value)
{
  goto saved.done (value, saved.env);
}

static int
start (int how)
{
  struct exit local = { __return, __environment };
  saved = local;
  CHECK (saved.done == __return && saved.env == __environment);
  CHECK (saved.done != NULL && saved.env != NULL);
  if (how == 0)
    return 10;
  if (how == 1)
    goto leave (11);
  if (how == 2)
    goto local.done (12, local.env);
  goto __return (13, __environment);
}

int
main (void)
{
  for (int how = 0; how < 4; how++)
    CHECK (start (unknown (how)) == 10 + how);
  return 0;
}
