/* Segments spelled with <cbc.h>, in C89 and in C++.  */

#include <cbc.h>

typedef CBC_FAST CBC_SEGMENT (long) handler (long, long);
handler count;

#if CBC_HAS_GOTO || defined REGARDLESS
#define NEXT(n, total) CBC_GOTO (*next) ((n) - 1, (total) + 1)

static handler *volatile next = count;

CBC_FAST CBC_SEGMENT (long)
count (long n, long total)
{
  if (n == 0)
    return total;
  if ((n & 7) == 0)
    CBC_GOTO count (n - 1, total + 1);
  else if ((n & 7) == 1)
    NEXT (n, total);
  else if ((n & 7) == 2)
    goto last;
  switch (n & 7)
    {
    case 3:
      CBC_GOTO next (n - 1, total + 1);
    }
last:
  NEXT (n, total);
}

int
main (void)
{
  return count (1000000, 0) != 1000000;
}
#endif
