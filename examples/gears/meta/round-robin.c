/* The meta that schedules: at each transition, the next context takes a turn.
   Between two gears a context holds all of its state, so a switch saves only
   the name of the gear to go on with.  */

#include "../context.h"

/* The context ahead of the running one, in the ring of unfinished ones.  */
static struct Context *previous;

static __code
take_turn (struct Context *context)
{
  goto context->code[context->resume](context);
}

__code
meta (struct Context *context, enum Code next)
{
  context->resume = next;
  previous = context;
  goto take_turn (context->next);
}

void
run_all (struct Context *contexts, int count, enum Code start)
{
  for (int i = 0; i < count; i++)
    {
      contexts[i].resume = start;
      contexts[i].next = &contexts[(i + 1) % count];
    }

  /* The chain ends whenever one of the contexts has finished.  */
  for (previous = &contexts[count - 1]; count > 0; count--)
    {
      take_turn (previous->next);
      previous->next = previous->next->next;
    }
}
