/* __return discards frames of code built without the plugin.
   { dg-plain-sources "parts/each.c" } */

#include "check.h"

void each (int count, void (*visit) (int, void *), void *data);

struct search
{
  int square;
  __code (*found) (int, void *);
  void *env;
};

static __code
visit (int i, void *data)
{
  struct search *s = data;
  if (i * i == s->square)
    goto s->found (i, s->env);
}

static __code
search (struct search *s)
{
  each (100, visit, s);
  goto s->found (-1, s->env);
}

static int
root (int square)
{
  struct search s = { square, __return, __environment };
  goto search (&s);
}

int
main (void)
{
  for (int lap = 0; lap < 2000; lap++)
    CHECK (root (49) == 7 && root (50) == -1);
  return 0;
}
