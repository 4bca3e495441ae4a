/* Returning from a C function out of a chain: __return and __environment in
   CbC, __builtin_setjmp and __builtin_longjmp in the peers.

   The kernel defines result_t first.  A segment declares ESCAPE_PARAMETERS,
   hands on ESCAPE_ARGUMENTS, and makes the function that said ENTER return a
   value with ESCAPE.

   With -DRETURN the kernel has plain functions, and ENTER calls one.  */

#include "segment.h"

#ifdef __CbC__

#define ESCAPE_PARAMETERS __code (*leave) (result_t, void *), void *environment
#define ESCAPE_ARGUMENTS leave, environment
#define ESCAPE(value) goto leave (value, environment)
#define ENTER(segment, ...) goto segment (__VA_ARGS__, __return, __environment)

#elif defined RETURN

#define ENTER(function, ...) return function (__VA_ARGS__)

#else

struct escape
{
  void *buffer[5];
  result_t result;
};

#define ESCAPE_PARAMETERS struct escape *escape
#define ESCAPE_ARGUMENTS escape
#define ESCAPE(value)                                                         \
  (escape->result = (value), __builtin_longjmp (escape->buffer, 1))
#define ENTER(segment, ...)                                                   \
  struct escape escape;                                                       \
  if (!__builtin_setjmp (escape.buffer))                                      \
    segment (__VA_ARGS__, &escape);                                           \
  return escape.result

#endif
