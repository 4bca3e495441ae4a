/* Mode 1 of ../first/conv1.c in one function.  Build it with -DSWITCH or
   -DCOMPUTED_GOTO.

   The newest continuation is kept in a variable, as in a link register, and a
   frame saves the one before it.  That lets a compiler follow the returns.  */

#define STATE(X) X (uint64_t, x) X (step_t, link) X (struct frame *, sp)
#define STORED(X) X (g_after_h) X (f_after_g) X (loop)
#include "steps.h"

struct frame
{
  step_t resume;
  uint64_t saved;
};

enum
{
  FRAMES = 256
};

void
run (long remaining, uint64_t total) BEGIN_STEPS
{
  sp = (struct frame *)allocate (FRAMES * sizeof *sp) + FRAMES;
  x = 0;
}

STEP (loop)
{
  total ^= x;
  if (remaining > 0)
    JUMP (f, remaining--, ADDRESS (loop), sp);
  report (total);
  return;
}

STEP (f)
{
  *--sp = (struct frame){ link, x + 3 };
  JUMP (g, x + 3, ADDRESS (f_after_g), sp);
}

STEP (g)
{
  *--sp = (struct frame){ link, x };
  JUMP (h, x + 3, ADDRESS (g_after_h), sp);
}

STEP (h) { RESUME (link, x + 4, link, sp); }

STEP (g_after_h) { RESUME (sp->resume, x + sp->saved, link, sp + 1); }

STEP (f_after_g) { RESUME (sp->resume, x + sp->saved + 4, link, sp + 1); }

END_STEPS
