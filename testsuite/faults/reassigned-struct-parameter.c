/* A struct parameter reassigned from a table must arrive with its new value.  */

#include "check.h"

struct instruction
{
  __code (*run) (struct instruction, int);
  long operands[3];
};

static __code step (struct instruction, int);
static __code stop (struct instruction, int);

static struct instruction program[] = { { step, { 0, 0, 'a' } },
                                        { step, { 0, 0, 'b' } },
                                        { stop, { 0, 0, 'c' } } };

static OPAQUE __code
step (struct instruction i, int pc)
{
  event (i.operands[2]);
  i = program[pc + 1];
  goto i.run (i, pc + 1);
}

static OPAQUE __code
stop (struct instruction i, int pc)
{
  event (i.operands[2]);
  CHECK (pc == 2);
}

int
main (void)
{
  step (program[0], 0);
  CHECK_EVENTS ("abc");
  return 0;
}
