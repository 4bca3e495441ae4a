/* Segments with a result are forwarded, guarded and fused like any other, and
   keep their result whatever GCC knows of it.
   { dg-levels "-O2 -O3" }
   { dg-final { scan-opt-info "fused (odd|even) into (odd|even)" } }
   { dg-final { scan-opt-info "guarded goto for target (ping|pong)" } } */

#include "check.h"

struct big { long v[8]; };
struct state { __code struct big (*next) (struct state *, long); };

__code const char *even (long n) { if (!n) return "even"; escape (0); goto odd (n - 1); }
__code const char *odd (long n) { if (!n) return "odd"; escape (0); goto even (n - 1); }

static __code struct big pong (struct state *s, long n);
static __code struct big
ping (struct state *s, long n)
{
  s->next = pong;
  escape (s);
  if (n <= 0)
    return (struct big){ .v[7] = n - 1 };
  goto s->next (s, n - 1);
}

static __code struct big
pong (struct state *s, long n)
{
  s->next = ping;
  escape (s);
  goto s->next (s, n - 1);
}

/* GCC may see that this always returns 5, and take the result for unused.  */
static __attribute__ ((noinline)) int five (long n) { unknown (n); return 5; }
OPAQUE __code int to_five (long n) { goto five (n); }

/* Turning the recursion into a loop would put an addition behind the goto.  */
OPAQUE __code long
depth (long n)
{
  if (!n)
    goto unknown (100);
  return 1 + depth (n - 1);
}

int
main (void)
{
  struct state s;
  CHECK (!strcmp (even (unknown (HOPS + 1)), "odd"));
  CHECK (ping (&s, unknown (HOPS + 1)).v[7] == -2);
  CHECK (to_five (1) == 5 && depth (10) == 110);
  return 0;
}
