/* Structs of 1 KiB and 16 KiB, sent from a segment that received nothing.  */

#include "check.h"

struct kilo
{
  unsigned char bytes[1024];
};

struct huge
{
  struct kilo parts[16];
};

static long laps;

static OPAQUE __code
none (void)
{
  struct kilo k;
  memset (&k, laps, sizeof k);
  k.bytes[1023] = 7;
  if (++laps < 5000)
    goto one (k);
}

static OPAQUE __code
one (struct kilo k)
{
  struct huge h;
  for (int i = 0; i < 16; i++)
    h.parts[i] = k;
  h.parts[15].bytes[1023]++;
  goto both (k, h);
}

static OPAQUE __code
both (struct kilo k, struct huge h)
{
  CHECK (k.bytes[0] == (unsigned char)(laps - 1) && k.bytes[1023] == 7);
  CHECK (memcmp (&k, &h.parts[3], sizeof k) == 0);
  CHECK (h.parts[15].bytes[1023] == 8);
  goto none ();
}

int
main (void)
{
  none ();
  CHECK (laps == 5000);
  return 0;
}
