# CbC works in a precompiled header and after one, under forced collection too.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

cat >header.h <<'END'
#include "check.h"
typedef __code state (long, __rectype *);
static inline __code give (int n, __code (*done) (int, void *), void *env)
{ goto done (n, env); }
static inline int echo (int n) { goto give (n, __return, __environment); }
END
cat >program.c <<'END'
#include "header.h"
#include WORKOUT
__attribute__ ((constructor)) static void use_header (void)
{ state *none = NULL; CHECK (!none && echo (unknown (3)) == 3); }
END

for flags in -O0 '-O2 --param=ggc-min-expand=0 --param=ggc-min-heapsize=0'; do
  read -ra options <<<"$flags"
  cbc "${options[@]}" header.h
  prints '^! header.h.gch' cbc "${options[@]}" -H -Winvalid-pch \
    -DWORKOUT="\"$workout\"" program.c -o program
  run ./program
done
