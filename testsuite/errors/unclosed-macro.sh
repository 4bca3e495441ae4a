# A macro whose arguments never end gets its error once, and no crash.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

for text in 'goto f (M ((n); }' 'goto M (l; }' 'goto M (' 'goto f (M (M (n)' \
  '__rectype M (' 'goto f (n); } __code g (int a, M (' 'goto f (n, ({ goto M ('; do
  for option in -O0 -fplugin-arg-cbc-gears; do
    printf '#define M(x) x\nstruct Context;\n__code f (int n) { %s\n' "$text" >unclosed.c
    fails 'unterminated argument list' cbc -S $option unclosed.c
  done
done

printf '#define M(x) x\nvoid f (void) { goto M' >bare.c
fails 'error: expected' cbc -S bare.c
