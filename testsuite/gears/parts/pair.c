/* One program, in the short form or, with -DWRITTEN_OUT, in full.  */

enum Code { Push, C_pop };
#include "context.h"

__code meta (struct Context *context, enum Code next);
void grow (struct Context *context, int amount);

#ifdef WRITTEN_OUT

__code
push (struct Context *context, struct Stack *stack, int *size)
{
  grow (context, 8);
  stack->items[stack->depth++] = *size;
  if (*size)
    goto pop (context, stack);
  goto meta (context, C_pop);
}

__code
pop (struct Context *context, struct Stack *operands)
{
  operands->depth--;
  goto meta (context, Push);
}

__code
push_stub (struct Context *context)
{
  goto push (context, &context->data[Stack]->stack,
             &context->data[D_Size]->size);
}

__code
pop_stub (struct Context *context)
{
  goto pop (context, &context->data[Stack]->stack);
}

#else

#pragma cbc gears

__code
push (struct Stack *stack, int *size)
{
  grow (8);
  stack->items[stack->depth++] = *size;
  if (*size)
    goto pop (stack);
  goto pop ();
}

__code
pop (struct Stack *operands)
{
  operands->depth--;
  goto push ();
}

#endif
