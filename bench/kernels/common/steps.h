/* One state machine, as segments or as the labels of a single function.

   The kernel first defines
     STATE(X)    X (type, name) for each variable that the steps hand on
     STEPS(X)    X (name) for each step
     STORED(X)   the same for those that it stores, if it stores any
   and then writes

     void run (...) BEGIN_STEPS { ...; FIRST_STEP (a, values...); }
     STEP (a) { ...; p->next = ADDRESS (a); JUMP (b, values...); }
     STEP (b) { ...; RESUME (p->next, values...); }
     END_STEPS

   Steps are segments, unless -DSWITCH or -DCOMPUTED_GOTO makes them labels.
   A stored step_t is then a small number, or the address of a label.  The
   function's own variables must not hide those of the state.  */

#include "segment.h"

#if defined SWITCH || defined COMPUTED_GOTO

#define ONE_FUNCTION
#define VARIABLE(type, name) type name;
#define TAKE(type, name) name = values_.name;
#define SET_STATE(...)                                                        \
  struct { STATE (VARIABLE) } values_ = { __VA_ARGS__ };                      \
  STATE (TAKE)

#define BEGIN_STEPS { STATE (VARIABLE)
#define END_STEPS }
#define STEP(name) name:
#define FIRST_STEP JUMP
#define JUMP(name, ...) ({ SET_STATE (__VA_ARGS__) goto name; })
#define RESUME(step, ...)                                                     \
  ({ step_t step_ = step; SET_STATE (__VA_ARGS__) GO_TO_STORED (step_); })

#ifdef COMPUTED_GOTO
typedef const void *step_t;
#define ADDRESS(name) &&name
#define GO_TO_STORED(step) goto *step
#elif defined STORED
#define ADDRESS(name) at_##name
#define ENUMERATOR(name) ADDRESS (name),
typedef enum { STORED (ENUMERATOR) } step_t;
#define CASE(name) case ADDRESS (name): goto name;
#define GO_TO_STORED(step)                                                    \
  switch (step) { STORED (CASE) default: __builtin_unreachable (); }
#endif

#else

#define PARAMETER(type, name) , type name
#define ALL_BUT_FIRST(first, ...) __VA_ARGS__
#define EXPAND_WITH(macro, ...) macro (__VA_ARGS__)
#define PARAMETERS EXPAND_WITH (ALL_BUT_FIRST, STATE (PARAMETER))

#define BEGIN_STEPS
#define END_STEPS
#define STEP(name) LINKAGE SEGMENT name (PARAMETERS)
#define FIRST_STEP(name, ...) START name (__VA_ARGS__)
#define JUMP(name, ...) GOTO name (__VA_ARGS__)
#define RESUME JUMP
#define ADDRESS(name) name

typedef SEGMENT (*step_t) (PARAMETERS);
#define DECLARE(name) STEP (name);
STEPS (DECLARE)

#endif
