# An option that would put a call around a segment is refused.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

cat >chain.c <<'END'
__code (*volatile hop) (int);
ATTRIBUTE __code step (int n) { if (n) goto hop (n - 1); }
END
fails 'cannot have SIMD clones' cbc -O2 -c chain.c -fopenmp-simd \
  '-DATTRIBUTE=_Pragma ("omp declare simd")'
[ ! -e chain.o ]

require_flags -fstrub=internal
for level in -O0 -O2; do
  fails "chain.c:2:.*'goto' cannot be a jump" cbc $level -c chain.c -DATTRIBUTE= -fstrub=internal
  fails "chain.c:2:.*'goto' cannot be a jump" cbc $level -c chain.c \
    '-DATTRIBUTE=__attribute__ ((strub ("internal")))'
done
echo '__attribute__ ((strub)) __code secret (void); __code f (void) { goto secret (); }' >target.c
fails 'must be scrubbed' cbc -c target.c
