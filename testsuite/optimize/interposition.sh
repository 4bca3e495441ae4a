# A shared library's cycle is optimised, yet a program can replace its segments.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

flags=(-std=gnu17 -O2)
prints 'fused|forwarded' cbc "${flags[@]}" -fopt-info -fPIC -shared \
  "$parts/library.c" -o libcycle.so
for replace in 0 1; do
  cbc "${flags[@]}" -DREPLACE=$replace "$parts/program.c" ./libcycle.so -o program
  run ./program
done
