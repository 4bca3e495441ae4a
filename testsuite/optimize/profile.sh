# A profile narrows too many targets down to those that were used.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

prints 'too many' cbc -O2 -fopt-info-missed -c "$parts/skewed.c"
cbc -O2 -fprofile-generate "$parts/skewed.c" -o program
run ./program
prints 'guarded goto for target state2' cbc -O2 -fprofile-use -fopt-info \
  "$parts/skewed.c" -o program
run ./program
