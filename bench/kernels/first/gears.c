/* Gears dispatch: a loop of small gears, each reached through meta, a code
   table filled at run time, and a stub.  */

#include "driver.h"

enum Code
{
  Check,
  Draw,
  Accumulate,
  Fold,
  Exit,
  CODE_COUNT
};
enum
{
  Counter,
  Sample,
  Total,
  DATA_COUNT
};

union Data
{
  struct Counter
  {
    long remaining;
  } counter;
  struct Sample
  {
    uint64_t value;
  } sample;
  struct Total
  {
    uint64_t sum, hash;
  } total;
};

#define STEPS(X)                                                              \
  X (check_stub) X (draw_stub) X (accumulate_stub) X (fold_stub)              \
  X (exit_stub)
#include "gears.h"

void
run (long size, uint64_t seed) BEGIN_STEPS
{
  NEW_CONTEXT;
  context->code[Check] = ADDRESS (check_stub);
  context->code[Draw] = ADDRESS (draw_stub);
  context->code[Accumulate] = ADDRESS (accumulate_stub);
  context->code[Fold] = ADDRESS (fold_stub);
  context->code[Exit] = ADDRESS (exit_stub);
  DATA (Counter, counter)->remaining = size;
  DATA (Sample, sample)->value = seed;
  FIRST_GEAR (Check);
}

GEAR (check, Counter, counter, Total, total, {
  if (counter->remaining-- == 0)
    NEXT (Exit);
  NEXT (Draw);
})

GEAR (draw, Counter, counter, Sample, sample, {
  sample->value = mix (sample->value, counter->remaining);
  if (counter->remaining % 4 == 0)
    NEXT (Fold);
  NEXT (Accumulate);
})

GEAR (accumulate, Sample, sample, Total, total, {
  total->sum += sample->value;
  NEXT (Check);
})

GEAR (fold, Sample, sample, Total, total, {
  total->hash = mix (total->hash, total->sum ^ sample->value);
  NEXT (Accumulate);
})

STEP (exit_stub)
{
  report (DATA (Total, total)->hash);
  return;
}

END_STEPS
