/* Lua's dispatch, as segments.

   With six parameters, a handler reads its instruction and its closure from
   memory.  With -DEIGHT_PARAMETERS it receives them, so that every local of
   the original loop but `ra' is a parameter.  */

#define RESULT void
#define SIX_PARAMETERS                                                        \
  lua_State *L, CallInfo *ci, const Instruction *pc, StkId base, TValue *k,   \
      int trap

#ifdef EIGHT_PARAMETERS
#define PARAMETERS SIX_PARAMETERS, Instruction i, LClosure *cl
#define ARGUMENTS L, ci, pc, base, k, trap, i, cl
#define ENTER startfunc (L, ci, NULL, NULL, NULL, 0, 0, NULL)
#define LOCALS StkId ra
#define DECODE StkId ra = RA (i)
#else
#define PARAMETERS SIX_PARAMETERS
#define ARGUMENTS L, ci, pc, base, k, trap
#define ENTER startfunc (L, ci, NULL, NULL, NULL, 0)
#define LOCALS                                                                \
  Instruction i;                                                              \
  LClosure *cl;                                                               \
  StkId ra
#define DECODE                                                                \
  Instruction i = pc[-1];                                                     \
  LClosure *cl = clLvalue (s2v (base - 1));                                   \
  StkId ra = RA (i)
#endif

#include "../port.h"

OPCODES (DECLARE_HANDLER)
SEGMENT (returning);
SEGMENT (ret);

static handler *const handlers[NUM_OPCODES] = { OPCODES (TABLE_ENTRY) };

#define DISPATCH                                                              \
  vmfetch ();                                                                 \
  JUMP (handlers[GET_OPCODE (i)])

/* A hook is set, or the stack has moved.  */
RARE SEGMENT (trapped)
{
  LOCALS;
  DISPATCH;
}

#undef vmbreak
#define vmbreak                                                               \
  if (l_unlikely (trap))                                                      \
    JUMP (trapped);                                                           \
  DISPATCH
