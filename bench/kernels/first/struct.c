/* A 40-byte struct, passed by value, that holds its own continuation.  */

#include "segment.h"

struct state
{
  SEGMENT (*next) (struct state);
  long remaining;
  uint64_t a, b, c;
};

LINKAGE SEGMENT stir (struct state s);

LINKAGE SEGMENT
finish (struct state s)
{
  report (s.a ^ s.b ^ s.c);
}

LINKAGE SEGMENT
count (struct state s)
{
  s.c += s.a;
  s.next = --s.remaining > 0 ? stir : finish;
  GOTO s.next (s);
}

LINKAGE SEGMENT
stir (struct state s)
{
  s.a = mix (s.a, s.b);
  s.b ^= s.remaining;
  s.next = count;
  GOTO s.next (s);
}

void
run (long size, uint64_t seed)
{
  struct state s = { stir, size, seed, 1, 2 };
  START s.next (s);
}
