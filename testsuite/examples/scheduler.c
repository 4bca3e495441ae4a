/* The coroutine example's scheduler takes turns, and reports a deadlock.  */

#include "../../examples/coroutines/scheduler.c"
#include "check.h"

static struct channel silent;

/* A task's message serves as its name.  */
static __code
second_turn (struct task *self)
{
  event (self->message);
  goto receive_from (self, &silent, finish);
}

static __code
first_turn (struct task *self)
{
  event (self->message);
  goto yield (self, second_turn);
}

static __code
start (struct task *self)
{
  static struct task children[2];
  for (int i = 0; i < 2; i++)
    {
      spawn (self, &children[i], first_turn);
      children[i].message = 'b' + i;
    }
  goto first_turn (self);
}

int
main (void)
{
  struct task first = { .message = 'a' };
  CHECK (run_tasks (&first, start) == 3);
  CHECK_EVENTS ("abcabc");
  return 0;
}
