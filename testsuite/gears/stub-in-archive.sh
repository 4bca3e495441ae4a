# A hand-written stub in a static archive is treated like one in an object.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

cat >gears.h <<'END'
enum Code { Show };
enum { Size };
union Data { int size; };
struct Context { union Data **data; };
__code show (struct Context *, int *), show_stub (struct Context *);
END
cat >main.c <<'END'
#include "gears.h"
int main (void)
{
  union Data size = { 1 }, *data[] = { &size };
  show_stub (&(struct Context){ data });
}
END
cat >segment.c <<'END'
#pragma cbc gears
#include "gears.h"
__code show (CONTEXT int *size) { (void) context; __builtin_printf ("%d\n", *size); }
END
cat >stub.c <<'END'
#include "gears.h"
__code show_stub (struct Context *context) { static int two = 2; goto show (context, &two); }
END

# links OUTPUT INPUT...: the program of these inputs prints OUTPUT.
links() {
  cbc -O2 main.o "${@:2}" -o program
  equal "$1" "$(run ./program)"
}

for flag in -fPIC -flto; do
  cbc -O2 $flag -c main.c stub.c segment.c -DCONTEXT='struct Context *context,'
  cbc -O2 $flag -c segment.c -DCONTEXT= -o short.o
  rm -f ./*.a
  ar rc stub.a stub.o
  ar rc both.a segment.o stub.o
  links 1 segment.o
  links 2 segment.o stub.o
  links 2 segment.o stub.a
  links 2 both.a
  fails 'multiple definition of .show_stub' cbc main.o short.o stub.a
done

cbc -fPIC -shared segment.c -DCONTEXT='struct Context *context,' -o segment.so
links 1 "$PWD/segment.so"
