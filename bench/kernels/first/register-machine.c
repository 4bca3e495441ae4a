/* A register machine with three-address instructions.  Helpers handle
   overflow, and grow its array on a store past the end.  */

#include "arithmetic.h"

#include <stdlib.h>
#include <string.h>

struct instruction;

struct machine
{
  struct instruction *code;
  size_t code_size;
  long *array;
  long array_size;
};

/* clang-format off */
#define OPCODES(X) \
  X (CONSTANT) X (MOVE) X (ADD) X (INCREMENT) X (MULTIPLY) X (XOR) \
  X (LOAD) X (STORE) X (IF_LESS) X (IF_EQUAL) X (IF_POSITIVE) X (HALT)
/* clang-format on */
#define STATE const struct instruction *pc, long *r, struct machine *m
#define REGISTERS pc, r, m
#define OPCODE pc->opcode
#ifdef THREADED
#define CURRENT_HANDLER pc->handler
#define THREAD(table)                                                         \
  for (size_t i = 0; i < m->code_size; i++)                                   \
  m->code[i].handler = table[m->code[i].opcode]
#endif
#include "dispatch.h"

struct instruction
{
  uint8_t opcode, a, b;
  int8_t c;
#ifdef THREADED
  handler_t handler;
#endif
};

static NOINLINE __attribute__ ((cold)) void
grow (struct machine *m, long index)
{
  long *larger = allocate ((index + 256) * sizeof *larger);
  memcpy (larger, m->array, m->array_size * sizeof *larger);
  free (m->array);
  m->array = larger;
  m->array_size = index + 256;
}

#define BRANCH_IF(condition)                                                  \
  if (condition)                                                              \
    {                                                                         \
      pc += pc->c;                                                            \
      NEXT;                                                                   \
    }                                                                         \
  pc++;                                                                       \
  NEXT

BEGIN_HANDLERS

HANDLER (CONSTANT)
{
  r[pc->a] = (long)pc->c << pc->b;
  pc++;
  NEXT;
}

HANDLER (MOVE)
{
  r[pc->a] = r[pc->b];
  pc++;
  NEXT;
}

HANDLER (ADD)
{
  r[pc->a] = checked_add (r[pc->b], r[pc->c]);
  pc++;
  NEXT;
}

HANDLER (INCREMENT)
{
  r[pc->a] = checked_add (r[pc->b], pc->c);
  pc++;
  NEXT;
}

HANDLER (MULTIPLY)
{
  r[pc->a] = checked_multiply (r[pc->b], r[pc->c]);
  pc++;
  NEXT;
}

HANDLER (XOR)
{
  r[pc->a] = r[pc->b] ^ r[pc->c];
  pc++;
  NEXT;
}

HANDLER (LOAD)
{
  r[pc->a] = UNLIKELY (r[pc->b] >= m->array_size) ? 0 : m->array[r[pc->b]];
  pc++;
  NEXT;
}

HANDLER (STORE)
{
  if (UNLIKELY (r[pc->b] >= m->array_size))
    grow (m, r[pc->b]);
  m->array[r[pc->b]] = r[pc->a];
  pc++;
  NEXT;
}

HANDLER (IF_LESS) { BRANCH_IF (r[pc->a] < r[pc->b]); }

HANDLER (IF_EQUAL) { BRANCH_IF (r[pc->a] == r[pc->b]); }

HANDLER (IF_POSITIVE) { BRANCH_IF (r[pc->a] > 0); }

HANDLER (HALT)
{
  report (r[pc->a]);
  return;
}

END_HANDLERS

enum
{
  ROUND,
  HASH,
  LIMIT,
  THREE,
  PRIME,
  MULTIPLE,
  MARK,
  REGISTER_COUNT
};

/* Sieve the primes below 2048 once a round, marking composite numbers with
   the round's number, and hash them.  */
static const struct instruction program[] = {
  { CONSTANT, LIMIT, 11, 1 },
  { CONSTANT, THREE, 0, 3 },
  { CONSTANT, PRIME, 0, 2 }, /* Each round.  */
  { LOAD, MARK, PRIME },     /* Each candidate.  */
  { IF_EQUAL, MARK, ROUND, 7 },
  { MULTIPLY, HASH, HASH, THREE },
  { XOR, HASH, HASH, PRIME },
  { MOVE, MULTIPLE, PRIME },
  { STORE, ROUND, MULTIPLE }, /* Each multiple.  */
  { ADD, MULTIPLE, MULTIPLE, PRIME },
  { IF_LESS, MULTIPLE, LIMIT, -2 },
  { INCREMENT, PRIME, PRIME, 1 },
  { IF_LESS, PRIME, LIMIT, -9 },
  { INCREMENT, ROUND, ROUND, -1 },
  { IF_POSITIVE, ROUND, 0, -12 },
  { HALT, HASH },
};

void
run (long size, uint64_t seed)
{
  struct machine m
      = { memcpy (allocate (sizeof program), program, sizeof program),
          sizeof program / sizeof *program, allocate (sizeof (long)), 1 };
  long *r = allocate (REGISTER_COUNT * sizeof *r);
  r[ROUND] = size;
  r[HASH] = seed;
  interpret (m.code, r, &m);
}
