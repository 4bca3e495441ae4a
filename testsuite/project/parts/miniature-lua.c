/* An interpreter with just the names that the benchmark's port of Lua relies
   on.  It adds its second register to its first, as many times as its third
   says.  -DMISCOUNT spoils only the port.  */

#include <stdio.h>
#include <string.h>

typedef unsigned Instruction;
typedef long TValue, *StkId;
typedef int LClosure;
typedef struct { StkId stack; } lua_State;
typedef struct { const Instruction *code; } CallInfo;
enum { OP_ADD, OP_AGAIN, OP_COUNT, OP_STOP, NUM_OPCODES };

#define GET_OPCODE(i) (i)
#define RA(i) base
#define s2v(slot) (slot)
#define clLvalue(value) NULL
#define l_unlikely(condition) (condition)
#define vmfetch() (i = *pc++, ra = RA (i))
#define vmcase(opcode) case opcode:
#define vmbreak break

void luaV_execute (lua_State *L, CallInfo *ci) {
  const Instruction *pc;
  Instruction i;
  StkId base, ra;
 startfunc:
  base = L->stack;
 returning:
  pc = ci->code;
  for (;;) {
    vmfetch ();
    switch (i) {
      vmcase(OP_ADD) {
        ra[0] += ra[1];
#if defined MISCOUNT && defined CBC_H
        ra[0]++;
#endif
        vmbreak;
      }
      vmcase(OP_AGAIN) {
       again:
        if (ra[2] > 0) goto returning;
        vmbreak;
      }
      vmcase(OP_COUNT) {
        ra[2]--;
        goto again;
      }
      vmcase(OP_STOP) {
        ra[2] = 0;
       ret:
        return;
      }
    }
  }
}
