#include <stdio.h>
#include <stdlib.h>

__attribute__ ((cold, noinline)) void
fail (int code, const char *message)
{
  printf ("error %d: %s\n", code, message);
  exit (0);
}
