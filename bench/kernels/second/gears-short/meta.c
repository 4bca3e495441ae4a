/* The meta, and the table that it dispatches through.  */

#include "gears-short.h"

__code
meta (enum Code next)
{
  goto context->code[next](context);
}

__code
exit_stub (void)
{
  report (DATA (Job, job)->hash);
}

void
run (long size, uint64_t seed)
{
  struct Context *context = new_context (CODE_COUNT, DATA_COUNT);
  context->code[Produce] = produce_stub;
  context->code[Produced] = produced_stub;
  context->code[Consumed] = consumed_stub;
  context->code[Put] = put_stub;
  context->code[Take] = take_stub;
  context->code[Exit] = exit_stub;
  *DATA (Queue, queue) = (struct Queue){ .put = Put, .take = Take };
  *DATA (Job, job) = (struct Job){ .remaining = size, .hash = seed };
  goto produce ();
}
