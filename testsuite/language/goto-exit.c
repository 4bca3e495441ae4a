/* `goto exit (0);' ends the program.
   { dg-output "^leaving 3\n$" } */

#include "check.h"

static __code
report (int n)
{
  goto printf ("leaving %d\n", n);
}

static __code
leave (void)
{
  goto exit (0);
}

int
main (void)
{
  report (3);
  leave ();
  return 1;
}
