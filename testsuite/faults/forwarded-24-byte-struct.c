/* Forwarding a 24-byte struct must not overwrite the return address.  */

#include "check.h"

struct triple
{
  long long a, b, c;
};

static OPAQUE __code
receive (struct triple t)
{
  CHECK (t.a == 1 && t.b == 2 && t.c == 3);
  event ('r');
}

static OPAQUE __code
forward (struct triple t)
{
  goto receive (t);
}

int
main (void)
{
  forward ((struct triple){ 1, 2, 3 });
  CHECK_EVENTS ("r");
  return 0;
}
