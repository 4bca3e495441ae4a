# __return, in a file without AddressSanitizer, unwinds frames that have it.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"
require_flags -fsanitize=address

cat >plain.c <<'END'
#include <string.h>
void descend (int, __code (*) (int, void *), void *), fill (char *, int);
int start (void) { goto descend (4, __return, __environment); }
int reuse (void) { char wide[2000]; fill (wide, sizeof wide); return wide[9]; }
int main (void) { return start () != 42 || reuse () != 1; }
END
cat >checked.c <<'END'
void fill (char *p, int n) { while (n--) p[n] = 1; }
void descend (int depth, __code (*leave) (int, void *), void *env)
{
  char text[24];
  fill (text, sizeof text);
  depth ? descend (depth - 1, leave, env) : leave (42, env);
}
END
cbc -O1 -c plain.c
cbc -O0 -fsanitize=address checked.c plain.o -o program
ASAN_OPTIONS=detect_stack_use_after_return=0:detect_leaks=0 run ./program
