/* If a chain with no result ends without __return, the function returns zero of its type,
   and the statements after its goto are not reached.  */

#include "check.h"

struct big
{
  long values[9];
  double d;
};

static OPAQUE __code
end (void)
{
  unknown (-1);
  event ('e');
}

#define STARTER(type, name)                                                   \
  static type name (void)                                                     \
  {                                                                           \
    goto end ();                                                              \
    NOT_REACHED ();                                                           \
  }

STARTER (void, nothing)
STARTER (int, integer)
STARTER (double, real)
STARTER (char *, pointer)
STARTER (struct big, aggregate)

static int
unused_return (void)
{
  escape (__environment);
  goto end ();
}

int
main (void)
{
  struct big b;
  memset (&b, -1, sizeof b);
  escape (&b);
  nothing ();
  b = aggregate ();
  CHECK (b.values[0] == 0 && b.values[8] == 0 && b.d == 0);
  CHECK (integer () == 0 && real () == 0 && pointer () == NULL);
  CHECK (unused_return () == 0);
  CHECK_EVENTS ("eeeeee");
  return 0;
}
