# The value of an option may hold equals signs, and the last one given wins.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

echo '__code spin (void) { goto spin (); }' >spin.c
mkdir out
cbc -c spin.c -fplugin-arg-cbc-graph=out/first -fplugin-arg-cbc-graph=out/e=f.dot \
  -fplugin-arg-cbc-optimized-graph=out/=a==
equal $'=a==\ne=f.dot' "$(ls out)"
cbc -c spin.c -fplugin-arg-cbc-graph==
test -s '='
