# Objects compiled for LTO link at another level, with a plain C object.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

jumps=$CBC_TESTSUITE/jumps
for levels in '-O0 -O2' '-O2 -O0' '-O2 -O2'; do
  cbc "${levels% *}" -flto -c "$jumps/caller-frame-intact.c"
  stock "${levels% *}" -flto -c "$jumps/parts/guarded-call.c"
  cbc "${levels#* }" -flto caller-frame-intact.o guarded-call.o -o program
  run ./program
done
