/* A goto's result that is returned in memory gives up its name in a register,
   and that name must not reach the link.
   { dg-require-flags "-flto" } */

#include "check.h"

typedef long wide __attribute__ ((vector_size (128)));

static OPAQUE __code wide last (long n) { return (wide){ n }; }
static OPAQUE __code wide first (long n) { goto last (n + 1); }

int
main (void)
{
  CHECK (first (1)[0] == 2);
  return 0;
}
