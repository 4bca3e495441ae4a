/* Correct programs draw no warning, even from options beyond -Wextra.
   { dg-do assemble }
   { dg-options "-Wimplicit-fallthrough=5 -Wshadow -Wstrict-prototypes -Wredundant-decls -Wnested-externs -Wconversion -Wcast-qual -Wduplicated-branches -Wpedantic" } */

static __code
only_reached_forward (int n, __code (*done) (int, void *), void *env);

int
no_return_statement (int n)
{
  goto reached_forward (n, __return, __environment);
}

int
no_fall_through (int n)
{
  int set_in_one_case;
  switch (n)
    {
    case 0:
      goto reached_forward (0, __return, __environment);
    case 1:
      set_in_one_case = 3;
      break;
    default:
      goto only_reached_forward (1, __return, __environment);
    }
  return set_in_one_case;
}

static __code
reached_forward (int n, __code (*done) (int, void *), void *env)
{
  if (n > 3)
    goto done (1, env);
  else
    goto done (2, env);
}

static __code
only_reached_forward (int n, __code (*done) (int, void *), void *env)
{
  if (n > 3)
    goto done (1, env);
  goto done (2, env);
}

/* Going to oneself for ever is a loop, not infinite recursion.  */
__code
forever (volatile int *p)
{
  ++*p;
  goto forever (p);
}
