# The pragma and the option work through -E, -save-temps and a precompiled
# header, under forced collection too.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

here=$(dirname "$0")
collect=(--param=ggc-min-expand=0 --param=ggc-min-heapsize=0)

for test in helpers transitions; do
  for preprocessor in cbc stock; do
    "$preprocessor" -E "$here/$test.c" -o program.i
    silent cbc -Wall program.i -o program
    run ./program
  done
  silent cbc -Wall -save-temps "$here/$test.c" -o program
  run ./program
done
silent cbc -Wall -save-temps -fplugin-arg-cbc-gears "$here/data.c" -o program
run ./program

cat >header.h <<'END'
enum Code { First, Second };
#include "context.h"
static inline void grow (struct Context *c, int n) { c->data[D_Size]->size += n; }
#ifdef PRAGMA
#pragma cbc gears
#endif
static inline __code first (int *size) { *size = 1; grow (2); goto second (); }
END
cat >program.c <<'END'
#include "header.h"
#include "meta.h"
static __code second (int *size) { grow (*size); }
int main (void)
{
  __code (*code[]) (struct Context *) = { first_stub, second_stub };
  struct Context *context = new_context (code);
  first_stub ();
  return context->data[D_Size]->size != 6 || context->transitions != 1;
}
END
for switch in -DPRAGMA -fplugin-arg-cbc-gears; do
  cbc -I"$parts" "$switch" "${collect[@]}" header.h
  prints '^! header.h.gch' cbc -I"$parts" "$switch" "${collect[@]}" -H \
    -Winvalid-pch -Wall -Werror program.c -o program
  run ./program
done
