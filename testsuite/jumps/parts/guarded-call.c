#include "check.h"

void
guarded_call (void (*segment) (long))
{
  volatile long guard[256];
  long a = unknown (1), b = unknown (2), c = unknown (3), d = unknown (4);
  for (int i = 0; i < 256; i++)
    guard[i] = i;
  segment (1000);
  for (int i = 0; i < 256; i++)
    CHECK (guard[i] == i);
  CHECK (a == 1 && b == 2 && c == 3 && d == 4);
}
