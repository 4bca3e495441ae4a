# A file in the short form may end anywhere without crashing the compiler.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

start='enum Code { Pop }; enum { Size }; struct Context { union { int size; } **data; };
void grow (struct Context *, int); __code meta (enum Code);'
text='static __code pop ( int * size , int ( * more ) ( void ) ) , f ( void ) ;
__code push ( int * size ) { grow ( * size ) ; f_stub ( ) ; goto pop ( ) ; }'

for word in $(tr '*' '@' <<<"$text"); do
  start+=" ${word/@/*}"
  echo "$start" >cut.c
  if ! output=$(cbc -fplugin-arg-cbc-gears -fsyntax-only cut.c 2>&1); then
    [[ $output == *error:* ]] || die "no error in: $output"
  fi
  [[ ! $output =~ internal\ compiler|confused\ by|cbc[_\ ] ]] || die "$output"
done
