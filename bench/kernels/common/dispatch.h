/* One set of instruction handlers, under every way to dispatch them.

   The machine first defines
     OPCODES(X)   X (name) for each instruction
     STATE        the parameters that hold its registers
     REGISTERS    their names
     OPCODE       the current instruction's opcode
   and then writes HANDLER (name) { ...; NEXT; } for each instruction, between
   BEGIN_HANDLERS and END_HANDLERS.  That defines interpret (STATE).

   Handlers are segments, unless -DSWITCH or -DCOMPUTED_GOTO is given.  Their
   table is constant, unless -DFILLED_TABLE has it filled at run time.  With
   -DTHREADED, instructions hold their handlers: the machine also defines
   CURRENT_HANDLER, and THREAD(table) to store them.  */

#include "segment.h"

#define ENUMERATOR(name) name,
enum opcode
{
  OPCODES (ENUMERATOR) OPCODE_COUNT
};

#define INITIALIZE(name) [name] = ADDRESS (name),
#define ASSIGN(name) handlers[name] = ADDRESS (name);

#ifdef FILLED_TABLE
#define DEFINE_TABLE static handler_t handlers[OPCODE_COUNT];
#define PREPARE OPCODES (ASSIGN)
#else
#define DEFINE_TABLE                                                          \
  static const handler_t handlers[] = { OPCODES (INITIALIZE) };
#ifdef THREADED
#define PREPARE THREAD (handlers);
#else
#define PREPARE
#endif
#endif

#ifndef THREADED
#define CURRENT_HANDLER handlers[OPCODE]
#endif

#if defined SWITCH

typedef const void *handler_t;
#define HANDLER(name) case name:
#define NEXT continue
#define BEGIN_HANDLERS                                                        \
  static void interpret (STATE)                                               \
  {                                                                           \
    for (;;)                                                                  \
      switch (OPCODE)                                                         \
        {
#define END_HANDLERS                                                          \
  default:                                                                    \
    __builtin_unreachable ();                                                 \
    }                                                                         \
    }

#elif defined COMPUTED_GOTO

typedef const void *handler_t;
#define ADDRESS(name) &&do_##name
#define HANDLER(name) do_##name:
#define NEXT goto *CURRENT_HANDLER
#define BEGIN_HANDLERS                                                        \
  static void interpret (STATE)                                               \
  {                                                                           \
    DEFINE_TABLE PREPARE NEXT;
#define END_HANDLERS }

#else

typedef SEGMENT (*handler_t) (STATE);
#define ADDRESS(name) do_##name
#define HANDLER(name) LINKAGE SEGMENT do_##name (STATE)
#define DECLARE(name) HANDLER (name);
#define NEXT GOTO CURRENT_HANDLER (REGISTERS)
#define BEGIN_HANDLERS OPCODES (DECLARE) DEFINE_TABLE
#define END_HANDLERS                                                          \
  static void interpret (STATE) { PREPARE START CURRENT_HANDLER (REGISTERS); }

#endif
