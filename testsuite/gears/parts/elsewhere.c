/* Segments whose stubs stubs.c names.  */

#include "elsewhere.h"

__code
remote (int *size)
{
  record (*size);
  goto unseen ();
}

__code
unseen (void)
{
  record ('n');
  goto written ();
}

__code
written (struct Context *context, int *size)
{
  record (size == &context->data[D_Size]->size ? 'w' : '?');
  goto replaced ();
}

__code
replaced (struct Context *context __attribute__ ((unused)), int *size)
{
  record (*size);
}

/* It and its stub do not clash with those in stubs.c.  */
static __code
local (void)
{
}

__code (*other_local) (struct Context *) = local_stub;
