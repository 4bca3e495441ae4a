/* The innermost context decides what __rectype means.  */

#include "check.h"

struct outer
{
  struct inner
  {
    __rectype *self;
    char tag;
  } inner;

  __rectype *self;
  __code (*run) (char, __rectype *);
};

static __code
run (char letter, __rectype *next)
{
  struct local
  {
    char letter;
    __rectype *self;
  } local = { letter, &local };

  event (local.self->letter);
  if (next)
    goto next (letter + 1, NULL);
}

static __code
start (struct outer *o, __code (*k) (char, __rectype *))
{
  goto o->self->run (o->inner.self->tag, k);
}

int
main (void)
{
  struct outer o = { { &o.inner, 'a' }, &o, run };
  start (&o, run);
  CHECK_EVENTS ("ab");
  return 0;
}
