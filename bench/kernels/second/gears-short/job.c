/* The queue's user, which fills and drains it in bursts.  */

#include "gears-short.h"

__code
produce (struct Queue *queue, struct Job *job)
{
  if (job->remaining-- == 0)
    goto exit ();
  queue->item = job->hash ^ job->remaining;
  queue->next = Produced;
  goto meta (queue->put);
}

__code
produced (struct Queue *queue, struct Job *job)
{
  if (++job->burst < BURST)
    goto produce ();
  job->burst = 0;
  queue->next = Consumed;
  queue->when_empty = Produce;
  goto meta (queue->take);
}

__code
consumed (struct Queue *queue, struct Job *job)
{
  job->hash = mix (job->hash, queue->item);
  goto meta (queue->take);
}
