/* A queue in the style of Gears OS: its operations are gears, named by codes
   stored in the queue, and each goes on to a code that its user stored.  */

#include "queue.h"

#define STEPS(X)                                                              \
  X (put_stub) X (take_stub) X (produce_stub) X (produced_stub)               \
  X (consumed_stub) X (exit_stub)
#include "gears.h"

void
run (long size, uint64_t seed) BEGIN_STEPS
{
  static const stub_t stubs[CODE_COUNT] = {
    [Produce] = ADDRESS (produce_stub),
    [Produced] = ADDRESS (produced_stub),
    [Consumed] = ADDRESS (consumed_stub),
    [Put] = ADDRESS (put_stub),
    [Take] = ADDRESS (take_stub),
    [Exit] = ADDRESS (exit_stub),
  };
  NEW_CONTEXT;
  for (int code = 0; code < CODE_COUNT; code++)
    context->code[code] = stubs[code];
  *DATA (Queue, queue) = (struct Queue){ .put = Put, .take = Take };
  *DATA (Job, job) = (struct Job){ .remaining = size, .hash = seed };
  FIRST_GEAR (Produce);
}

GEAR (put, Queue, queue, Ring, ring, {
  ring->items[ring->tail++ % CAPACITY] = queue->item;
  NEXT (queue->next);
})

GEAR (take, Queue, queue, Ring, ring, {
  if (ring->head == ring->tail)
    NEXT (queue->when_empty);
  queue->item = ring->items[ring->head++ % CAPACITY];
  NEXT (queue->next);
})

GEAR (produce, Queue, queue, Job, job, {
  if (job->remaining-- == 0)
    NEXT (Exit);
  queue->item = job->hash ^ job->remaining;
  queue->next = Produced;
  NEXT (queue->put);
})

GEAR (produced, Queue, queue, Job, job, {
  if (++job->burst < BURST)
    NEXT (Produce);
  job->burst = 0;
  queue->next = Consumed;
  queue->when_empty = Produce;
  NEXT (queue->take);
})

GEAR (consumed, Queue, queue, Job, job, {
  job->hash = mix (job->hash, queue->item);
  NEXT (queue->take);
})

STEP (exit_stub)
{
  report (DATA (Job, job)->hash);
  return;
}

END_STEPS
