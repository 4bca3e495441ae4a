/* A local whose address only went to an earlier call draws nothing, nor do
   pointers that merely came from one.  */

#include "check.h"

static long global = 4, result;

static OPAQUE void
find (long **where)
{
  *where = &global;
}

static __code
add (const long *p, long n)
{
  result += *p + n;
}

static __code
through_helper (void)
{
  long *p;
  find (&p);
  goto add (p, sizeof p == sizeof &p);
}

static __code
reassigned (void)
{
  long local = 1, *p = &local;
  escape (p);
  p = &global;
  goto add (p, local);
}

static __code
static_local (void)
{
  static long kept = 10;
  goto add (&kept, 0);
}

static __code
difference (void)
{
  long a[4];
  goto add (&global, &a[3] - &a[1]);
}

static __code
array_parameter (long a[2])
{
  goto add (&a[1], a[0]);
}

int
main (void)
{
  long a[2] = { 100, 200 };
  through_helper ();
  reassigned ();
  static_local ();
  difference ();
  array_parameter (a);
  CHECK (result == 5 + 5 + 10 + 6 + 300);
  return 0;
}
