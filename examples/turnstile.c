/* A turnstile as a state machine.  Each state is a segment that receives the
   other state, whose type is its own: that is what __rectype spells.

     gcc -fplugin=build/cbc.so -O2 examples/turnstile.c -o turnstile  */

#include <stdio.h>

/* INPUT has a 'c' for each coin and a 'p' for each push.  */

static __code
locked (const char *input, __rectype *other)
{
  if (*input == '\0')
    return;
  if (*input == 'c')
    {
      puts ("coin: unlocked");
      goto other (input + 1, locked);
    }
  puts ("push: refused");
  goto locked (input + 1, other);
}

static __code
unlocked (const char *input, __rectype *other)
{
  if (*input == '\0')
    return;
  if (*input == 'p')
    {
      puts ("push: one passes");
      goto other (input + 1, unlocked);
    }
  puts ("coin: returned");
  goto unlocked (input + 1, other);
}

int
main (int argc, char **argv)
{
  goto locked (argc > 1 ? argv[1] : "pccp", unlocked);
}
