# Gears transitions lead past meta to their targets, also in other files.
# shellcheck source=testsuite/graph/parts/graph.sh
. "$CBC_TESTSUITE/graph/parts/graph.sh"

cat >context.h <<END
#pragma cbc gears
enum Code { Push, Pop };
struct Context { __code (**code) (struct Context *); };
__code meta (struct Context *, enum Code);
END
cat >push.c <<END
#include "context.h"
__code push (void) { goto pop (); }
__code meta (struct Context *context, enum Code next) { goto context->code[next] (context); }
END
cat >pop.c <<END
#include "context.h"
static __code pop (void) { if (context->code) goto push (); goto meta (context, Pop); }
void fill (struct Context *c) { c->code[Push] = push_stub; c->code[Pop] = pop_stub; }
END

cbc_graph push.c pop.c -o program.dot
has_edges program.dot <<END
push transition pop
pop transition push
pop direct meta
meta indirect *code
*code indirect push_stub
*code indirect pop_stub
push_stub direct push
pop_stub direct pop
END
