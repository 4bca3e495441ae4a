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

#include "gears.h"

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

LINKAGE SEGMENT
exit_stub (struct Context *context)
{
  report (DATA (Total, total)->hash);
}

void
run (long size, uint64_t seed)
{
  struct Context *context = new_context (CODE_COUNT, DATA_COUNT);
  context->code[Check] = check_stub;
  context->code[Draw] = draw_stub;
  context->code[Accumulate] = accumulate_stub;
  context->code[Fold] = fold_stub;
  context->code[Exit] = exit_stub;
  DATA (Counter, counter)->remaining = size;
  DATA (Sample, sample)->value = seed;
  START context->code[Check](context);
}
