/* The scheduler: every way of waiting ends in a goto to `schedule'.  */

#include "scheduler.h"

#include <stdlib.h>

struct scheduler
{
  struct queue ready;
  int unfinished;
  __code (*leave) (int, void *);
  void *environment;
};

static void
enqueue (struct queue *queue, struct task *task)
{
  task->next = NULL;
  if (queue->first)
    queue->last->next = task;
  else
    queue->first = task;
  queue->last = task;
}

static struct task *
dequeue (struct queue *queue)
{
  struct task *task = queue->first;
  if (task)
    queue->first = task->next;
  return task;
}

static __code
schedule (struct scheduler *scheduler)
{
  struct task *task = dequeue (&scheduler->ready);
  if (!task)
    goto scheduler->leave (scheduler->unfinished, scheduler->environment);
  goto task->resume (task);
}

static __code
wait_in (struct queue *queue, struct task *self, continuation *then)
{
  self->resume = then;
  enqueue (queue, self);
  goto schedule (self->scheduler);
}

int
run_tasks (struct task *first, continuation *start)
{
  struct scheduler scheduler
      = { .unfinished = 1, .leave = __return, .environment = __environment };
  first->scheduler = &scheduler;
  goto start (first);
}

void
spawn (struct task *self, struct task *child, continuation *start)
{
  *child = (struct task){ .resume = start, .scheduler = self->scheduler };
  self->scheduler->unfinished++;
  enqueue (&self->scheduler->ready, child);
}

__code
yield (struct task *self, continuation *then)
{
  goto wait_in (&self->scheduler->ready, self, then);
}

__code
send_to (struct task *self, struct channel *channel, long message,
         continuation *then)
{
  struct task *receiver = dequeue (&channel->receivers);
  if (!receiver)
    {
      self->message = message;
      goto wait_in (&channel->senders, self, then);
    }
  receiver->message = message;
  enqueue (&self->scheduler->ready, receiver);
  goto yield (self, then);
}

__code
receive_from (struct task *self, struct channel *channel, continuation *then)
{
  struct task *sender = dequeue (&channel->senders);
  if (!sender)
    goto wait_in (&channel->receivers, self, then);
  self->message = sender->message;
  enqueue (&self->scheduler->ready, sender);
  goto then (self);
}

__code
finish (struct task *self)
{
  struct scheduler *scheduler = self->scheduler;
  scheduler->unfinished--;
  free (self);
  goto schedule (scheduler);
}
