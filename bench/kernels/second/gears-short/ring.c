/* The queue's operations.  */

#include "gears-short.h"

__code
put (struct Queue *queue, struct Ring *ring)
{
  ring->items[ring->tail++ % CAPACITY] = queue->item;
  goto meta (queue->next);
}

__code
take (struct Queue *queue, struct Ring *ring)
{
  if (ring->head == ring->tail)
    goto meta (queue->when_empty);
  queue->item = ring->items[ring->head++ % CAPACITY];
  goto meta (queue->next);
}
