/* Decode variable-length integers, with the cursor and the checksum in two
   small structs passed by value: 24 bytes in memory, and 16 in registers.  */

struct cursor;
struct sink;
#define STATE(X)                                                              \
  X (struct cursor, in) X (struct sink, out) X (uint64_t *, result)
#define STEPS(X) X (next_byte) X (accept_key) X (accept_value)
#define STORED(X) X (accept_key) X (accept_value)
#include "steps.h"

struct cursor
{
  const uint8_t *p, *end;
  uint64_t number;
};

struct sink
{
  step_t accept;
  uint64_t hash;
};

static void
decode (const uint8_t *bytes, size_t length, uint64_t *hash) BEGIN_STEPS
{
  FIRST_STEP (next_byte, (struct cursor){ bytes, bytes + length, 0 },
              (struct sink){ ADDRESS (accept_key), *hash }, hash);
}

STEP (next_byte)
{
  if (in.p == in.end)
    {
      *result = out.hash;
      return;
    }
  uint8_t byte = *in.p++;
  in.number = in.number << 7 | (byte & 127);
  if (byte & 128)
    JUMP (next_byte, in, out, result);
  RESUME (out.accept, in, out, result);
}

STEP (accept_value)
{
  JUMP (next_byte, (struct cursor){ in.p, in.end, 0 },
        (struct sink){ ADDRESS (accept_key), mix (out.hash, in.number) },
        result);
}

STEP (accept_key)
{
  JUMP (next_byte, (struct cursor){ in.p, in.end, 0 },
        (struct sink){ ADDRESS (accept_value), out.hash ^ in.number },
        result);
}

END_STEPS

void
run (long size, uint64_t seed)
{
  enum
  {
    LENGTH = 500
  };
  uint8_t *bytes = allocate (LENGTH);
  for (int i = 0; i < LENGTH; i++)
    bytes[i] = random_below (&seed, 160);
  for (long i = 0; i < size; i++)
    decode (bytes, LENGTH, &seed);
  report (seed);
}
