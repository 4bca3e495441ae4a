/* __code works wherever void would as a return type.  */

#include "check.h"

struct context
{
  __code (**table) (struct context *);
  __code (*member) (struct context *);
};

typedef __code (*pointer_type) (struct context *);
__code prototyped (struct context *);
extern __code external (struct context *);

static __code
last (struct context *c)
{
  (void)c;
  event ('z');
}

static inline __code
inlined (struct context *c)
{
  event ('i');
  goto c->member (c);
}

static __code file_local (struct context *c)
{
  event ('s');
  goto inlined (c);
}

__code
external (struct context *c)
{
  event ('e');
  goto c->table[1](c);
}

__code
prototyped (struct context *c)
{
  pointer_type p = external;
  event ('p');
  goto p (c);
}

static __code (*array[2]) (struct context *)
    = { prototyped, file_local };

static __code (*returns_pointer (int i)) (struct context *)
{
  return array[i];
}

static __code
takes_function (__code k (struct context *), struct context *c)
{
  event ('f');
  goto k (c);
}

int
main (void)
{
  struct context c = { array, last };
  void (*erased) (void) = (void (*) (void))returns_pointer (0);
  takes_function ((__code (*) (struct context *))erased, &c);
  CHECK_EVENTS ("fpesiz");
  CHECK (sizeof (__code (*) (int)) == sizeof (void (*) (int)));
  return 0;
}
