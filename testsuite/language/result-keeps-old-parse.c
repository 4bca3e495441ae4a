/* The name of a typedef after __code is the name being declared, unless another
   follows.  Text that is made a string stays as it is.
   { dg-options "-Wno-pedantic -Wno-shadow" } */

#include "check.h"

typedef __code step (int);
typedef __code step (int);
typedef __code segment;
typedef __code segment;
typedef int next;

struct node
{
  __code (*next) (int);
};

static __code
last (int n)
{
  event ('0' + n);
}

static segment
shadows (__code next (int), int __code)
{
  goto next (__code);
}

#define STRING(x) #x
#define EXPANDED(x) STRING (x)

int
main (void)
{
  struct node node = { last };
  shadows (node.next, 7);
  CHECK_EVENTS ("7");
  CHECK (!strcmp (EXPANDED (__code int f (void)), "__code int f (void)"));
  return 0;
}
