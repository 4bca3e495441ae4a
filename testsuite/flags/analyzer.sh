# -fanalyzer neither crashes nor finds fault with a goto.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"
require_flags -fanalyzer

for example in environment factorial turnstile; do
  for level in -O0 -O2; do
    silent cbc $level -fanalyzer -c "$top/examples/$example.c"
  done
done
