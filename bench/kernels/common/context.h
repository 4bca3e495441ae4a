/* The context of code gears.  The kernel defines union Data first.  */

#ifndef BENCH_CONTEXT_H
#define BENCH_CONTEXT_H

#include "segment.h"

struct Context;
#ifdef ONE_FUNCTION
typedef step_t stub_t;
#else
typedef SEGMENT (*stub_t) (struct Context *);
#endif

struct Context
{
  stub_t *code;
  union Data **data;
};

#define DATA(Type, member) (&context->data[Type]->member)

/* Return a context with an empty table of CODES and zeroed DATA gears.  */
static inline struct Context *
new_context (int codes, int data)
{
  struct Context *context = allocate (sizeof *context);
  context->code = allocate (codes * sizeof *context->code);
  context->data = allocate (data * sizeof *context->data);
  for (int i = 0; i < data; i++)
    context->data[i] = allocate (sizeof (union Data));
  return context;
}

#endif
