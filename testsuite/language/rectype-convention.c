/* __rectype has the calling convention of the type that it stands for.  */

#include "check.h"

#if defined __x86_64__
#define CONVENTION __attribute__ ((ms_abi))
#elif defined __i386__
#define CONVENTION __attribute__ ((regparm (2)))
#elif defined __aarch64__
#define CONVENTION __attribute__ ((aarch64_vector_pcs))
#else
#define CONVENTION
#endif

typedef CONVENTION __code step (int, __rectype *);
static __code (*pointer) (int, __rectype *) CONVENTION;
static int total;

static CONVENTION __code
count (int n, __rectype *next)
{
  total += n;
  if (n)
    goto next (n - 1, next);
}

int
main (void)
{
  step *first = pointer = (CONVENTION __code (*) (int, __rectype *))count;
  first (10, pointer);
  CHECK (total == 55);
  return 0;
}
