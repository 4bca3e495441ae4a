/* Code gears, written out in full.

   The kernel defines enum Code and union Data first.  GEAR defines a gear that
   works on two data gears, and its stub; NEXT leaves it through the code
   table.

   musttail cannot jump between a stub, a gear and meta, whose signatures
   differ.  The peers get all three as one function.  */

#include "context.h"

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

#define NEXT(next) GOTO context->code[next](context)
#define GEAR(name, A, a, B, b, ...)                                           \
  LINKAGE SEGMENT name##_stub (struct Context *context)                       \
  {                                                                           \
    struct A *a = DATA (A, a);                                                \
    struct B *b = DATA (B, b);                                                \
    __VA_ARGS__                                                               \
  }

#endif
