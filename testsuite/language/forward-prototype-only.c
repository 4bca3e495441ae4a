/* The later declaration may be a prototype, even one from a later header.
   { dg-output "^later\n$" } */

static __code
start (void)
{
  goto puts ("later");
}

#include <stdio.h>

int
main (void)
{
  start ();
  return 0;
}
