# A file cut off at any point of a program gets an error, and never a crash.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

program='struct s { __rectype * n ; } ; int f ( struct s * p ) {
goto later ( p , __return , __environment ) ; }
__code g ( __rectype * k ) { goto ( * k ) ( g ) ; }'

# The target `later' is never declared, so only one prefix is a program.
complete='struct s { __rectype * n ; } ; '
prefix=
set -f
for token in $program; do
  prefix+="$token "
  [ "$prefix" != "$complete" ] || continue
  printf %s "$prefix" >cut.c
  fails '^cut.c:[12]:([0-9]+:)? error: ' cbc -O2 -S cut.c
  cbc -S cut.c 2>messages || :
  if grep -i '__cbc' messages; then die "internal name after: $prefix"; fi
done
