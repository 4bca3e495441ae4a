/* Returning a value to C from a chain of code segments.

     gcc -fplugin=build/cbc.so -O2 examples/environment.c -o environment  */

#include <stdio.h>

typedef __code (*int_return) (int, void *);

/* Count the Collatz steps from N to 1, and hand the count to DONE.  */
static __code
step (unsigned long n, int steps, int_return done, void *env)
{
  if (n == 1)
    goto done (steps, env);
  goto step (n % 2 ? 3 * n + 1 : n / 2, steps + 1, done, env);
}

/* An ordinary C function.  Going to __return with __environment makes this
   call of it return.  */
static int
collatz_steps (unsigned long n)
{
  goto step (n, 0, __return, __environment);
}

int
main (void)
{
  printf ("27 reaches 1 in %d steps\n", collatz_steps (27));
  printf ("97 reaches 1 in %d steps\n", collatz_steps (97));
  return 0;
}
