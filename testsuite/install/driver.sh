# cbc-gcc loads the plugin, takes .cbc files as C, finds <cbc.h>, and
# defaults to gnu17.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

require_native
driver=$CBC_BUILD/cbc-gcc

"$driver" -O2 "$parts/triangle.cbc" "$parts/main.cbc" -o triangle
equal 5000050000 "$(run ./triangle)"

"$driver" -O2 -flto -MD -c "$parts/triangle.cbc" "$parts/main.cbc"
grep -q triangle.cbc triangle.d
"$driver" -O2 -flto triangle.o main.o -o linked
equal 5000050000 "$(run ./linked)"

echo __STDC_VERSION__ __CbC__ >version.cbc
prints '^201710L [0-9]' "$driver" -E -P version.cbc
prints '^199901L [0-9]' "$driver" -E -P -std=c99 version.cbc

ln -s "$driver" 'a link'
prints '^201710L [0-9]' './a link' -E -P version.cbc

echo '#include <cbc.h>' >header.c
prints cbc-include/cbc.h "$driver" -M header.c
