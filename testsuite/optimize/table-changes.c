/* Guards follow a table that changes while the chain runs, also to targets
   that nobody guessed, and segments keep their addresses.
   { dg-levels "-O2 -O3" } */

#include "check.h"

struct context
{
  __code (*code[2]) (struct context *);
  long left, sum;
};

static __code
add_one (struct context *c)
{
  c->sum += 1;
  goto c->code[1](c);
}

static OPAQUE __code
add_ten (struct context *c)
{
  c->sum += 10;
  goto c->code[1](c);
}

static __code
test (struct context *c)
{
  if (--c->left == HOPS / 2)
    {
      CHECK (c->code[0] == add_one && c->code[1] == test);
      c->code[0] = (__code (*) (struct context *))unknown ((long)add_ten);
    }
  if (c->left > 0)
    goto c->code[0](c);
}

int
main (void)
{
  struct context c = { .left = HOPS };
  c.code[0] = add_one;
  c.code[1] = test;
  escape (&c);
  c.code[0](&c);
  CHECK (c.sum == HOPS / 2 + 10 * (HOPS / 2));
  return 0;
}

/* { dg-final { scan-opt-info {guarded goto for target add_one} } } */
/* { dg-final { scan-opt-info {guarded goto for target test} } } */
