/* The same for a VLA, alloca memory and a compound literal.
   { dg-do compile } */

__code use (void *);

__code
vla (int n)
{
  char buffer[n];
  goto use (buffer); /* { dg-error "lifetime ends with the jump" } */
}

__code
allocated (int n)
{
  goto use (__builtin_alloca (n)); /* { dg-error "lifetime ends with the jump" } */
}

__code
literal (int n)
{
  goto use ((int[]){ n, n }); /* { dg-error "lifetime ends with the jump" } */
}
