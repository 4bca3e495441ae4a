/* A stub finds each parameter by its name, or else by the tag of its type.
   { dg-options "-fplugin-arg-cbc-gears -Wno-pedantic" } */

/* The enumerators of enum Code never stand for data.  */
enum Code { Size, Queue };
#include "parts/context.h"

typedef struct Node node_t;

static __code
by_name (struct Stack *stack, const int *size, long *limit, void *node)
{
  CHECK (stack == &context->data[Stack]->stack);
  CHECK (size == &context->data[D_Size]->size);
  CHECK (limit == &context->data[Limit]->limit);
  CHECK (node == &context->data[Node]->node);
  event ('n');
}

static __code
by_tag (struct Stack *operands, const node_t *cursor, struct Queue *queue)
{
  CHECK (operands == &context->data[Stack]->stack);
  CHECK (cursor == &context->data[Node]->node);
  CHECK (queue == &context->data[D_Queue]->waiting);
  event ('t');
}

int
main (void)
{
  struct Context *context = new_context (NULL);
  by_name_stub (context);
  by_tag_stub ();
  CHECK_EVENTS ("nt");
  return 0;
}
