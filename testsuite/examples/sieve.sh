# The pipeline of coroutines finds the primes that `factor' finds.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

seq 5000 | factor | awk 'NF == 2 { print $2 }' >primes
for level in -O0 -O2; do
  silent cbc -Wall -Wextra $level "$top"/examples/coroutines/*.c -o sieve
  run ./sieve 5000 >found
  cmp primes found
  silent run ./sieve 1
done
