/* The meta that only dispatches: each context runs to its end in turn.  */

#include "../context.h"

__code
meta (struct Context *context, enum Code next)
{
  goto context->code[next](context);
}

void
run_all (struct Context *contexts, int count, enum Code start)
{
  for (int i = 0; i < count; i++)
    meta (&contexts[i], start);
}
