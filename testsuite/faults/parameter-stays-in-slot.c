/* Arithmetic on a parameter that GCC leaves on the stack is done before other
   arguments overwrite it.  Without SSE, a vector is such a parameter.  */

#include "check.h"

typedef unsigned vector __attribute__ ((vector_size (16)));

static OPAQUE __code
last (unsigned sum, vector v)
{
  CHECK (sum == 5 && v[0] == 9 && v[3] == 6);
}

static OPAQUE __code
first (unsigned sum, vector v)
{
  goto last (sum + v[0] + v[3], (vector){ 9, 8, 7, 6 });
}

int
main (void)
{
  first (0, (vector){ 1, 2, 3, 4 });
  return 0;
}
