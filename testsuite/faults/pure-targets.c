/* GCC would drop a call of a pure or const function whose result is not used,
   also where the goto widens or has an environment.  */

#include "check.h"

#define WIDE long a, long b, long c, long d, long e, long f, long g, long h, long i
typedef long wide (WIDE);
__attribute__ ((pure)) long pure_sum (WIDE) { return a + b + c + d + e + f + g + h + i; }
__attribute__ ((const)) long const_sum (WIDE) { return a + b + c + d + e + f + g + h + i; }

__code to_pure (long a) { goto pure_sum (a, 2, 3, 4, 5, 6, 7, 8, 9); }
__code to_const (long a) { goto const_sum (a, 2, 3, 4, 5, 6, 7, 8, 9); }
__code long keeps (long a) { goto const_sum (a, 2, 3, 4, 5, 6, 7, 8, 9); }
__code by_pointer (long a) { __typeof__ (&const_sum) volatile p = const_sum; goto (*p) (a, 2, 3, 4, 5, 6, 7, 8, 9); }

int number (const char *text) { escape (__environment); goto atoi (text); }
void ignored (void) { escape (__environment); goto pure_sum (1, 2, 3, 4, 5, 6, 7, 8, 9); }

int
main (void)
{
  to_pure (1), to_const (1), by_pointer (1), ignored ();
  CHECK (keeps (unknown (1)) == 45 && number ("12") == 12);
  return 0;
}
