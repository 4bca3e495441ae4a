/* The argument area does not step over a guard page.
   { dg-require-flags "-fstack-clash-protection" }
   { dg-skip-with "-fsanitize*" "the sanitizers keep track of the stack" } */

#define _GNU_SOURCE
#include "check.h"
#include <signal.h>
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

/* AArch64 asks for a guard of this size.  */
enum { GUARD = 65536, BELOW = 8 * GUARD, STACK = 3 * GUARD };
static struct big { char bytes[140000]; } value;
static char *below;

static void
at_fault (int signal)
{
  for (int i = 0; i < BELOW; i++)
    if (below[i] != 0x55)
      _exit (1);
  _exit (signal != SIGSEGV);
}

static OPAQUE __code wide (struct big b) { escape (&b); }
static OPAQUE __code narrow (void) { goto wide (value); }

int
main (void)
{
  static char spare[65536];
  static ucontext_t here, there;
  below = mmap (0, BELOW + GUARD + STACK, PROT_READ | PROT_WRITE,
                MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  memset (below, 0x55, BELOW);
  mprotect (below + BELOW, GUARD, PROT_NONE);
  sigaltstack (&(stack_t){ .ss_sp = spare, .ss_size = sizeof spare }, 0);
  sigaction (SIGSEGV,
             &(struct sigaction){ .sa_handler = at_fault, .sa_flags = SA_ONSTACK },
             0);
  getcontext (&there);
  there.uc_stack = (stack_t){ .ss_sp = below + BELOW + GUARD, .ss_size = STACK };
  there.uc_link = &here;
  makecontext (&there, narrow, 0);
  swapcontext (&here, &there);
  NOT_REACHED ();
}
