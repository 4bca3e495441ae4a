# Objects of the first format share one area with today's, whichever reserves
# it.  parts/first-format.s is what that release made of:
#   __code old_narrow (long n) { goto wide (n, 2, 3, 4, 5, 6, 7, 8); }
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"
require_native
[[ $($CBC_CC -dumpmachine) = x86_64* ]] || skip 'needs x86-64'

cat >new.c <<'END'
#include "check.h"
__code old_narrow (long n);
static uintptr_t first;

OPAQUE __code wide (long n, long b, long c, long d, long e, long f, long g, long h)
{
  CHECK (b + c + d + e + f + g + h == 35);
  first = first ? first : stack_position ();
  CHECK (stack_position () == first);
  if (n)
    goto (n % 2 ? old_narrow : new_narrow) (n - 1);
  first = 0;
}

OPAQUE __code new_narrow (long n) { goto wide (n, 2, 3, 4, 5, 6, 7, 8); }
int main (void) { old_narrow (10); new_narrow (11); }
END
for level in -O0 -O2; do
  cbc $level new.c "$parts/first-format.s" -o program
  run ./program
done
