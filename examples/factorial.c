/* A factorial as a chain of code segments, entered from main.

     gcc -fplugin=build/cbc.so -O2 examples/factorial.c -o factorial  */

#include <stdio.h>

/* Each goto is a jump, so the stack does not grow with N.  */
static __code
multiply (unsigned n, unsigned factor, unsigned long long product)
{
  if (factor > n)
    goto show (n, product); /* A later segment needs no prototype.  */
  goto multiply (n, factor + 1, product * factor);
}

/* Falling off the end ends the chain, and main returns 0.  */
static __code
show (unsigned n, unsigned long long product)
{
  printf ("%u! = %llu\n", n, product);
}

int
main (void)
{
  goto multiply (20, 1, 1);
}
