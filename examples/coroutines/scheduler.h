/* Coroutines that talk over channels, under a round-robin scheduler.

   A coroutine has no stack.  It is a struct that starts with a task, and
   whenever it may have to wait it names the segment to go on with.  A switch
   between coroutines is one goto.  */

#ifndef SCHEDULER_H
#define SCHEDULER_H

struct task;
typedef __code continuation (struct task *self);

struct queue
{
  struct task *first, *last;
};

struct task
{
  continuation *resume;
  struct scheduler *scheduler;
  struct task *next; /* In the queue where it waits.  */
  long message;      /* What it is sending, or has received.  */
};

/* A sender and a receiver wait for each other.  All zeros is a new one.  */
struct channel
{
  struct queue senders, receivers;
};

/* Run FIRST from START, and every task that it leads to, until none can run.
   Return how many have not finished: after a deadlock, that is not zero.  */
int run_tasks (struct task *first, continuation *start);

/* Make CHILD ready to run from START.  */
void spawn (struct task *self, struct task *child, continuation *start);

/* Give the other tasks a turn.  */
__code yield (struct task *self, continuation *then);

__code send_to (struct task *self, struct channel *channel, long message,
                continuation *then);

/* THEN finds what was sent in SELF->message.  */
__code receive_from (struct task *self, struct channel *channel,
                     continuation *then);

/* End SELF, which came from malloc, and free it.  */
__code finish (struct task *self);

#endif
