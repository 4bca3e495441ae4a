/* A goto that widens reads no code where there is none: at a null or tiny
   return address, or past the end of a mapping.
   { dg-do run { target x86_64-*-* aarch64-*-* } }
   { dg-skip-with "-fsanitize*" "the sanitizers look at return addresses" }
   { dg-skip-with "-pg" "so does the profiler" } */

#define _GNU_SOURCE
#include "check.h"
#include <setjmp.h>
#include <sys/mman.h>

static jmp_buf back;

static OPAQUE __code
wide (long a, long b, long c, long d, long e, long f, long g, long h, long i)
{
  longjmp (back, a + b + c + d + e + f + g + h + i);
}

static OPAQUE __code narrow (void) { goto wide (1, 2, 3, 4, 5, 6, 7, 8, 9); }

static OPAQUE void
enter_from (uintptr_t address)
{
  if (setjmp (back) == 45)
    return;
#ifdef __x86_64__
  __asm__ volatile ("and $-16, %%rsp; push %0; notrack jmp *%1" : : "r"(address), "r"(narrow));
#else
  __asm__ volatile ("mov x30, %0; mov x16, %1; br x16" : : "r"(address), "r"(narrow) : "x16", "x30");
#endif
  NOT_REACHED ();
}

int
main (void)
{
  enum { SIZE = 65536 };
  char *pages = mmap (0, 2 * SIZE, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  mprotect (pages + SIZE, SIZE, PROT_NONE);
  for (uintptr_t n = 0; n <= 12; n++)
    {
      enter_from (n);
      enter_from (-n);
      enter_from (5000 * n);
      enter_from ((uintptr_t)pages + SIZE - n);
    }
  return 0;
}
