/* `restrict' ends with the goto, however the target comes to follow it in one
   function: inlined, forwarded, fused, or as the next lap of a loop.  */

#include "check.h"

static int cell, sum;

struct view
{
  struct
  {
    int *restrict p;
  } inner;
  int n;
};

/* Sees the cell under two names.  */
#define MIX(p) (*(p) = 0, cell += 5, sum += *(p))

static __code mix (int *p) { MIX (p); }
static __code inlined (int *restrict p) { *p = 1; goto mix (p); }
static __code member (struct view v) { *v.inner.p = 1; goto mix (v.inner.p); }

static __code hop (int *p, __code (**k) (int *)) { goto (*k) (p); }
static __code
forwarded (int *restrict p, __code (**k) (int *))
{
  *p = 1;
  *k = mix;
  goto hop (p, k);
}

static __code check (int *p, int n) { MIX (p); goto fused (p, n); }
__code fused (int *restrict p, int n) { *p = n; if (n) goto check (p, n - 1); }

/* Each lap reads through Q what the last one wrote through P.  */
static __code
laps (int *restrict p, int *restrict q, int n)
{
  *p = *q + 1;
  if (n)
    goto laps (q, p, n - 1);
}

int
main (void)
{
  __code (*volatile first) (int *) = inlined;
  __code (*volatile second) (struct view) = member;
  __code (*volatile third) (int *, __code (**) (int *)) = forwarded;
  __code (*volatile fourth) (int *, int) = fused;
  __code (*volatile fifth) (int *, int *, int) = laps;
  __code (*slot) (int *);
  int other = 0;

  first (&cell);
  CHECK (sum == 5);
  second ((struct view){ { &cell }, 0 });
  CHECK (sum == 10);
  third (&cell, &slot);
  CHECK (sum == 15);
  fourth (&cell, 3);
  CHECK (sum == 30);
  fifth (&cell, &other, 9);
  CHECK (other == 10);
  return 0;
}
