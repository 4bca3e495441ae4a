# A cycle that is too large for one function is fused in regions, and still
# takes the same path.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

{
  echo '#include "check.h"'
  for ((state = 0; state < 60; state++)); do
    echo "static __code long s$state (unsigned long x, long n) {"
    echo "  x = unknown (x * 33 + $state); if (!n--) return x % 1000003;"
    echo "  if (x & 64) goto s$((state / 2)) (x, n);"
    echo "  if (x & 32) goto s$(((2 * state + 1) % 60)) (x, n);"
    echo "  goto s$(((2 * state + 2) % 60)) (x, n); }"
  done
  echo 'int main (void) { printf ("%ld", s0 (1, HOPS)); }'
} >automaton.c

cbc -O0 automaton.c -o plain
cbc -O2 -fno-inline-functions -fplugin-arg-cbc-param=fuse-size=300 \
  -fopt-info-optimized-missed=remarks automaton.c -o fused
equal "$(run ./plain)" "$(run ./fused)"
(($(grep -c 'optimized: fused' remarks) > 5))
if grep 'too large' remarks; then die 'a cliff'; fi
