/* Look keys up in a hash table.  A chain of several segments probes it, and
   returns a struct to the C function that started it.  */

#include "driver.h"

typedef struct
{
  uint64_t value;
  long slot, probes;
} result_t;
#include "escape.h"

enum
{
  SLOTS = 128,
  KEYS = 64
};

struct entry
{
  uint64_t key, value;
};

#ifdef RETURN

static result_t
compare (const struct entry *table, uint64_t key, long slot, long probes)
{
  for (;; slot = (slot + 1) % SLOTS, probes++)
    if (table[slot].key == key)
      return (result_t){ table[slot].value, slot, probes };
    else if (!table[slot].key)
      return (result_t){ 0, slot, probes };
}

#else

#define PROBE(name)                                                           \
  LINKAGE SEGMENT name (const struct entry *table, uint64_t key, long slot,   \
                        long probes, ESCAPE_PARAMETERS)

PROBE (compare);

PROBE (advance)
{
  if (!table[slot].key)
    ESCAPE (((result_t){ 0, slot, probes }));
  GOTO compare (table, key, (slot + 1) % SLOTS, probes + 1, ESCAPE_ARGUMENTS);
}

PROBE (compare)
{
  if (table[slot].key == key)
    ESCAPE (((result_t){ table[slot].value, slot, probes }));
  GOTO advance (table, key, slot, probes, ESCAPE_ARGUMENTS);
}

#endif

static NOINLINE result_t
find (const struct entry *table, uint64_t key)
{
  ENTER (compare, table, key, key % SLOTS, 1);
}

void
run (long size, uint64_t seed)
{
  struct entry *table = allocate (SLOTS * sizeof *table);
  uint64_t keys[KEYS];
  for (int i = 0; i < KEYS; i++)
    {
      keys[i] = 1 + random_below (&seed, 1 << 20);
      if (i % 4)
        table[find (table, keys[i]).slot] = (struct entry){ keys[i], seed };
    }
  for (long i = 0; i < size; i++)
    {
      result_t found = find (table, keys[i % KEYS]);
      seed = mix (seed, found.value + found.probes);
    }
  report (seed);
}
