/* A stack machine with one-byte instructions, its top of stack in a register,
   subroutines, and arithmetic that calls a helper on overflow.  */

#include "arithmetic.h"

#include <string.h>

struct machine
{
  const uint8_t **calls;
  long variables[4];
  long memory[256];
};

/* clang-format off */
#define OPCODES(X) \
  X (PUSH) X (GET) X (SET) X (LOAD) X (STORE) X (DUP) X (ADD) X (SUBTRACT) \
  X (MULTIPLY) X (AND) X (XOR) X (SHIFT) X (BRANCH) X (CALL) X (RETURN) \
  X (HALT)
/* clang-format on */
#define STATE const uint8_t *pc, long *sp, long top, struct machine *m
#define REGISTERS pc, sp, top, m
#define OPCODE (*pc)
#include "dispatch.h"

BEGIN_HANDLERS

HANDLER (PUSH)
{
  *sp++ = top;
  top = pc[1];
  pc += 2;
  NEXT;
}

HANDLER (GET)
{
  *sp++ = top;
  top = m->variables[pc[1]];
  pc += 2;
  NEXT;
}

HANDLER (SET)
{
  m->variables[pc[1]] = top;
  top = *--sp;
  pc += 2;
  NEXT;
}

HANDLER (LOAD)
{
  top = m->memory[top & 255];
  pc++;
  NEXT;
}

HANDLER (STORE)
{
  m->memory[top & 255] = sp[-1];
  top = sp[-2];
  sp -= 2;
  pc++;
  NEXT;
}

HANDLER (DUP)
{
  *sp++ = top;
  pc++;
  NEXT;
}

HANDLER (ADD)
{
  top = checked_add (*--sp, top);
  pc++;
  NEXT;
}

HANDLER (SUBTRACT)
{
  top = checked_add (*--sp, -top);
  pc++;
  NEXT;
}

HANDLER (MULTIPLY)
{
  top = checked_multiply (*--sp, top);
  pc++;
  NEXT;
}

HANDLER (AND)
{
  top &= *--sp;
  pc++;
  NEXT;
}

HANDLER (XOR)
{
  top ^= *--sp;
  pc++;
  NEXT;
}

HANDLER (SHIFT)
{
  top >>= pc[1];
  pc += 2;
  NEXT;
}

/* Offsets count from the end of the instruction.  */
HANDLER (BRANCH)
{
  long condition = top;
  top = *--sp;
  if (condition)
    {
      pc += 2 + (int8_t)pc[1];
      NEXT;
    }
  pc += 2;
  NEXT;
}

HANDLER (CALL)
{
  *m->calls++ = pc + 2;
  pc += 2 + (int8_t)pc[1];
  NEXT;
}

HANDLER (RETURN)
{
  pc = *--m->calls;
  NEXT;
}

HANDLER (HALT)
{
  report (top);
  return;
}

END_HANDLERS

enum
{
  I,
  HASH
};

/* clang-format off */
static const uint8_t program[] = {
  /*  0: hash = hash * 3 + memory[i] */
  GET, HASH, PUSH, 3, MULTIPLY, GET, I, LOAD, ADD, SET, HASH,
  /* 11: memory[i] = hash >> 7 & 255 */
  GET, HASH, SHIFT, 7, PUSH, 255, AND, GET, I, STORE,
  /* 21: if (!(i & 3)) hash = scramble (hash) */
  GET, I, PUSH, 3, AND, BRANCH, 34 - 28, GET, HASH, CALL, 47 - 32, SET, HASH,
  /* 34: if (--i) goto 0 */
  GET, I, PUSH, 1, SUBTRACT, DUP, SET, I, BRANCH, (uint8_t) (0 - 44),
  /* 44: print hash */
  GET, HASH, HALT,
  /* 47: scramble (x) = x ^ x >> 11 */
  DUP, SHIFT, 11, XOR, RETURN
};
/* clang-format on */

void
run (long size, uint64_t seed)
{
  struct machine *m = allocate (sizeof *m);
  m->calls = allocate (16 * sizeof *m->calls);
  m->variables[I] = size;
  m->variables[HASH] = seed;
  interpret (memcpy (allocate (sizeof program), program, sizeof program),
             allocate (16 * sizeof (long)), 0, m);
}
