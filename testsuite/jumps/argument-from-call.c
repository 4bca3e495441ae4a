/* Arguments may come from calls that use the stack, or start chains.  */

#include "check.h"

struct big
{
  long v[6];
};

static OPAQUE __code
fill (struct big *out, struct big in)
{
  *out = in;
  out->v[5]++;
}

static OPAQUE __code
relay (struct big *out, const struct big *in)
{
  goto fill (out, *in);
}

static OPAQUE struct big
successor (struct big in)
{
  struct big out;
  relay (&out, &in);
  return out;
}

static OPAQUE __code
step (struct big a, struct big b)
{
  if (a.v[5] < HOPS)
    goto step (successor (b), successor (a));
  CHECK (a.v[0] == 1 && b.v[0] == 2 && b.v[5] == HOPS);
  event ('.');
}

int
main (void)
{
  step ((struct big){ { 1 } }, (struct big){ { 2 } });
  CHECK_EVENTS (".");
  return 0;
}
