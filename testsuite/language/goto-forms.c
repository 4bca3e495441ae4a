/* The operand of a goto may be any call expression.  */

#include "check.h"

struct state;
typedef __code (*step) (struct state *, long);

struct state
{
  step next;
  step code[2];
};

static long seen[10];
static __code dispatch (struct state *, long);

static __code
other (struct state *s, long n)
{
  goto dispatch (s, n);
}

static step
pick (long n)
{
  return n & 16 ? other : dispatch;
}

static __code
dispatch (struct state *s, long n)
{
  step p = s->next, *pp = &s->next;
  struct state copy = *s;
  void *sp = s;
  if (n-- == 0)
    return;
  seen[n % 10]++;
  switch (n % 10)
    {
    case 0:
      goto other (s, n);
    case 1:
      goto p (s, n);
    case 2:
      goto (*p) (s, n);
    case 3:
      goto copy.next (s, n);
    case 4:
      goto s->code[n >> 4 & 1](s, n);
    case 5:
      goto ((struct state *)sp)->next (sp, n);
    case 6:
      goto (n & 16 ? other : dispatch) (s, n);
    case 7:
      goto pick (n) (s, n);
    case 8:
      goto (**pp) (s, n);
    case 9:
      goto pp[0](s, n);
    }
  NOT_REACHED ();
}

int
main (void)
{
  struct state s = { other, { dispatch, other } };
  dispatch (&s, unknown (10 * HOPS));
  for (int i = 0; i < 10; i++)
    CHECK (seen[i] == HOPS);
  return 0;
}
