/* A bytecode interpreter with one segment for each instruction.

     gcc -fplugin=build/cbc.so -O2 examples/interpreter.c -o interpreter
     ./interpreter fibonacci 30

   The machine's registers are the segments' parameters, so they stay in the
   processor's.  There is no dispatch loop to return to: each instruction goes
   to the next, and the last makes `execute' return.  */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum opcode
{
  PUSH, /* Push the operand.  */
  PICK, /* Push the value that lies that far under the top.  */
  SWAP,
  ADD,
  SUBTRACT,
  REMAINDER,
  LESS,
  JUMP,        /* Continue at the operand.  */
  JUMP_UNLESS, /* Pop a value, and jump if it is zero.  */
  CALL,
  RETURN /* From the outermost level, with the top as the result.  */
};

struct instruction
{
  enum opcode opcode;
  int operand;
};

struct outcome
{
  long value;
  const char *error;
};

enum
{
  STACK_SIZE = 256
};

/* What is not needed by most instructions.  */
struct machine
{
  const struct instruction *program;
  long stack[STACK_SIZE];
  const struct instruction *calls[STACK_SIZE];
  int depth;
  __code (*leave) (struct outcome, void *);
  void *environment;
};

/* The top of the stack is TOP, and the value under it is SP[-1].  */
#define REGISTERS                                                             \
  const struct instruction *pc, long *sp, long top, struct machine *m

static __code
fail (const char *error, struct machine *m)
{
  goto m->leave ((struct outcome){ 0, error }, m->environment);
}

/* Push VALUE and continue.  Segments of any signature can go to each other. */
static __code
push_value (long value, REGISTERS)
{
  if (sp == m->stack + STACK_SIZE)
    goto fail ("stack overflow", m);
  *sp = top;
  goto dispatch (pc + 1, sp + 1, value, m);
}

static __code
do_push (REGISTERS)
{
  goto push_value (pc->operand, pc, sp, top, m);
}

static __code
do_pick (REGISTERS)
{
  goto push_value (pc->operand ? sp[-pc->operand] : top, pc, sp, top, m);
}

static __code
do_swap (REGISTERS)
{
  long under = sp[-1];
  sp[-1] = top;
  goto dispatch (pc + 1, sp, under, m);
}

static __code
do_add (REGISTERS)
{
  if (__builtin_add_overflow (sp[-1], top, &top))
    goto fail ("arithmetic overflow", m);
  goto dispatch (pc + 1, sp - 1, top, m);
}

static __code
do_subtract (REGISTERS)
{
  if (__builtin_sub_overflow (sp[-1], top, &top))
    goto fail ("arithmetic overflow", m);
  goto dispatch (pc + 1, sp - 1, top, m);
}

static __code
do_remainder (REGISTERS)
{
  if (top == 0)
    goto fail ("division by zero", m);
  /* LONG_MIN % -1 would trap.  */
  goto dispatch (pc + 1, sp - 1, top == -1 ? 0 : sp[-1] % top, m);
}

static __code
do_less (REGISTERS)
{
  goto dispatch (pc + 1, sp - 1, sp[-1] < top, m);
}

static __code
do_jump (REGISTERS)
{
  goto dispatch (m->program + pc->operand, sp, top, m);
}

static __code
do_jump_unless (REGISTERS)
{
  if (top)
    goto dispatch (pc + 1, sp - 1, sp[-1], m);
  goto do_jump (pc, sp - 1, sp[-1], m);
}

static __code
do_call (REGISTERS)
{
  if (m->depth == STACK_SIZE)
    goto fail ("too many nested calls", m);
  m->calls[m->depth++] = pc + 1;
  goto do_jump (pc, sp, top, m);
}

static __code
do_return (REGISTERS)
{
  if (m->depth > 0)
    pc = m->calls[--m->depth];
  else
    goto m->leave ((struct outcome){ top, NULL }, m->environment);
  goto dispatch (pc, sp, top, m);
}

/* GCC inlines this, so each instruction ends in an indirect jump of its own,
   which the processor predicts separately.  */
static __code
dispatch (REGISTERS)
{
  static __code (*const handlers[]) (REGISTERS) = {
    [PUSH] = do_push, [PICK] = do_pick,         [SWAP] = do_swap,
    [ADD] = do_add,   [SUBTRACT] = do_subtract, [REMAINDER] = do_remainder,
    [LESS] = do_less, [JUMP] = do_jump,         [JUMP_UNLESS] = do_jump_unless,
    [CALL] = do_call, [RETURN] = do_return,
  };
  goto handlers[pc->opcode](pc, sp, top, m);
}

/* Run PROGRAM with A and B on the stack, B on top.  PROGRAM is trusted not to
   pop more than it has.  The frame of a C function outlives its goto, so the
   machine can be a local.  */
static struct outcome
execute (const struct instruction *program, long a, long b)
{
  struct machine m = { .program = program,
                       .stack = { a },
                       .leave = __return,
                       .environment = __environment };
  goto dispatch (program, m.stack + 1, b, &m);
}

/* clang-format off */
/* n -> n < 2 ? n : fibonacci (n - 1) + fibonacci (n - 2) */
static const struct instruction fibonacci[] = {
  { PICK, 0 }, { PUSH, 2 }, { LESS, 0 }, { JUMP_UNLESS, 5 }, { RETURN, 0 },
  { PICK, 0 }, { PUSH, 1 }, { SUBTRACT, 0 }, { CALL, 0 },
  { SWAP, 0 }, { PUSH, 2 }, { SUBTRACT, 0 }, { CALL, 0 },
  { ADD, 0 }, { RETURN, 0 },
};

/* a b -> do (a, b) = (b, a % b); while (b); a */
static const struct instruction gcd[] = {
  { SWAP, 0 }, { PICK, 1 }, { REMAINDER, 0 },
  { PICK, 0 }, { JUMP_UNLESS, 6 }, { JUMP, 0 },
  { ADD, 0 }, { RETURN, 0 },
};
/* clang-format on */

int
main (int argc, char **argv)
{
  struct outcome outcome;
  if (argc == 3 && strcmp (argv[1], "fibonacci") == 0)
    outcome = execute (fibonacci, 0, atol (argv[2]));
  else if (argc == 4 && strcmp (argv[1], "gcd") == 0)
    outcome = execute (gcd, atol (argv[2]), atol (argv[3]));
  else
    outcome.error = "usage: interpreter fibonacci N | gcd A B";

  if (outcome.error)
    {
      fprintf (stderr, "%s\n", outcome.error);
      return 1;
    }
  printf ("%ld\n", outcome.value);
  return 0;
}
