/* Decode variable-length integers, with the cursor and the checksum in two
   small structs passed by value: 24 bytes in memory, and 16 in registers.  */

#include "segment.h"

struct cursor
{
  const uint8_t *p, *end;
  uint64_t number;
};

struct sink
{
  SEGMENT (*accept) (struct cursor, struct sink, uint64_t *);
  uint64_t hash;
};

#define DECODER(name)                                                         \
  LINKAGE SEGMENT name (struct cursor in, struct sink out, uint64_t *result)

DECODER (accept_key);

DECODER (next_byte)
{
  if (in.p == in.end)
    {
      *result = out.hash;
      return;
    }
  uint8_t byte = *in.p++;
  in.number = in.number << 7 | (byte & 127);
  if (byte & 128)
    GOTO next_byte (in, out, result);
  GOTO out.accept (in, out, result);
}

DECODER (accept_value)
{
  GOTO next_byte ((struct cursor){ in.p, in.end, 0 },
                  (struct sink){ accept_key, mix (out.hash, in.number) },
                  result);
}

DECODER (accept_key)
{
  GOTO next_byte ((struct cursor){ in.p, in.end, 0 },
                  (struct sink){ accept_value, out.hash ^ in.number }, result);
}

static void
decode (const uint8_t *bytes, size_t length, uint64_t *hash)
{
  START next_byte ((struct cursor){ bytes, bytes + length, 0 },
                   (struct sink){ accept_key, *hash }, hash);
}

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
