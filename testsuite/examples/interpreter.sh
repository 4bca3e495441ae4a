# The bytecode interpreter's results, and its errors, which return from any depth.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

for level in -O0 -O2; do
  silent cbc -Wall -Wextra $level "$top/examples/interpreter.c" -o interpreter
  equal 1 "$(run ./interpreter fibonacci 1)"
  equal 75025 "$(run ./interpreter fibonacci 25)"
  equal 21 "$(run ./interpreter gcd 1071 462)"
  equal 1 "$(run ./interpreter gcd 832040 514229)"
  fails '^division by zero$' run ./interpreter gcd 3 0
  fails '^stack overflow$' run ./interpreter fibonacci 1000
  fails '^usage: ' run ./interpreter gcd 3
done
