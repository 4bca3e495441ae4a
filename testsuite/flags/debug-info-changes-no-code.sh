# -g does not change the code.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

for level in -O0 -O2; do
  silent cbc "$level" -fcompare-debug -c "$workout"
done
