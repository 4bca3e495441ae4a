/* The stack protector checks its canary before the jump.
   { dg-options "-fstack-protector-all -U_FORTIFY_SOURCE" }
   { dg-skip-with "-fsanitize=*" "the sanitizer reports the overflow first" }
   { dg-should-fail "the canary is overwritten" }
   { dg-output "^intact\n.*stack smashing detected" } */

#include "check.h"

static OPAQUE void
fill (char *buffer, size_t size)
{
  memset (buffer, 'x', size);
}

static OPAQUE __code
target (size_t size)
{
  if (size > 16)
    exit (0);
  fputs ("intact\n", stderr);
}

static OPAQUE __code
overflow (size_t size)
{
  char buffer[16];
  fill (buffer, size);
  goto target (size);
}

int
main (void)
{
  overflow (16);
  overflow (32);
  return 0;
}
