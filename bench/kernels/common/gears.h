/* Code gears, written out in full.

   The kernel defines enum Code, union Data, and STEPS as the list of its
   stubs.  GEAR defines a gear that works on two data gears, and its stub; NEXT
   leaves it through the code table.

   musttail cannot jump between a stub, a gear and meta, whose signatures
   differ.  The peers get all three as one step.  */

struct Context;
#define STATE(X) X (struct Context *, context)
#define STORED(X) STEPS (X)
#include "steps.h"

#include "context.h"

#ifdef ONE_FUNCTION
#define NEW_CONTEXT context = new_context (CODE_COUNT, DATA_COUNT)
#define FIRST_GEAR NEXT
#else
#define NEW_CONTEXT                                                           \
  struct Context *context = new_context (CODE_COUNT, DATA_COUNT)
#define FIRST_GEAR(first) START context->code[first](context)
#endif

#ifdef __CbC__

LINKAGE __code
meta (struct Context *context, enum Code next)
{
  goto context->code[next](context);
}

#define NEXT(next) goto meta (context, next)
#define GEAR(name, A, a, B, b, ...)                                           \
  LINKAGE __code name (struct Context *context, struct A *a, struct B *b)     \
  {                                                                           \
    __VA_ARGS__;                                                              \
  }                                                                           \
  LINKAGE __code name##_stub (struct Context *context)                        \
  {                                                                           \
    goto name (context, DATA (A, a), DATA (B, b));                            \
  }

#else

#define NEXT(next) RESUME (context->code[next], context)
#define GEAR(name, A, a, B, b, ...)                                           \
  STEP (name##_stub)                                                          \
  {                                                                           \
    struct A *a = DATA (A, a);                                                \
    struct B *b = DATA (B, b);                                                \
    __VA_ARGS__                                                               \
  }

#endif
