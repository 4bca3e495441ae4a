/* ../second/ackermann.c as a loop.  There is only one place to resume, so a
   frame is just a number.  */

#include "driver.h"

void
run (long size, uint64_t seed)
{
  long *bottom = allocate ((8l << size) * sizeof *bottom), *sp = bottom;
  long m = 2 + seed % 2, n = size;
  for (;;)
    if (m == 0)
      {
        n++;
        if (sp == bottom)
          break;
        m = *--sp - 1;
      }
    else if (n == 0)
      {
        m--;
        n = 1;
      }
    else
      {
        *sp++ = m;
        n--;
      }
  report (n);
}
