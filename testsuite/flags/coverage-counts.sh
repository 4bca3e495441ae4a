# --coverage counts each line of a chain as often as it runs.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

gcov=$(command -v "${CBC_CC##* }" | sed 's/\(.*\)gcc/\1gcov/')
require_program "$gcov"

for level in -O0 -O2; do
  cp "$parts/counted.c" .
  rm -f ./*.gcda
  cbc "$level" --coverage counted.c -o counted
  run ./counted
  "$gcov" -t counted.c >report
  # Each marked line must be reported with the count in its comment.
  equal "$(grep -c 'runs [0-9]' counted.c)" \
    "$(grep -cE '^ *([0-9]+)\*?:.* runs \1 ' report)"
done
