/* A __return that is only handed on and gone to needs no landing, and its
   function may be inlined.  One that goes anywhere else still unwinds.  */

#include "check.h"

typedef __code way_out (long, void *);

static __attribute__ ((noinline)) __code
count (long n, long sum, way_out *out, void *env)
{
  if (n < 0)
    return;
  if (n == 0)
    goto out (sum, env);
  goto count (n - 1, sum + n, out, env);
}

static inline __attribute__ ((always_inline)) long
triangle (long n)
{
  ON_EXIT (guard, 'c');
  goto count (n, 0, __return, __environment);
}

static __code called (way_out *out, void *env) { count (3, 0, out, env); NOT_REACHED (); }
static long under_call (void) { goto called (__return, __environment); }

static __code leaves (way_out *out, void *env) { out (4, env); NOT_REACHED (); }
static long by_call (void) { goto leaves (__return, __environment); }

static __code
copies (way_out *out, void *env)
{
  way_out **alias = &out;
  (*alias) (5, env);
  NOT_REACHED ();
}
static long by_copy (void) { goto copies (__return, __environment); }

int
main (void)
{
  CHECK (triangle (unknown (4)) == 10 && triangle (unknown (-1)) == 0);
  CHECK_EVENTS ("cc");
  CHECK (under_call () == 6 && by_call () == 4 && by_copy () == 5);
  return 0;
}
