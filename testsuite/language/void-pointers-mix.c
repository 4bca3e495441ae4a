/* Pointers to segments and to void functions mix without casts.  */

#include "check.h"

static __code
segment (char letter)
{
  event (letter);
}

static void
function (char letter)
{
  event (letter);
}

static __code
go (void (*p) (char), char letter)
{
  goto p (letter);
}

int
main (void)
{
  void (*plain) (char) = segment;
  __code (*code) (char) = function;
  plain ('a');
  code ('b');
  go (code, 'c');
  go (segment, 'd');
  CHECK_EVENTS ("abcd");
  CHECK (plain != code && plain == segment && code == function);
  CHECK (__builtin_types_compatible_p (__code (*) (char), void (*) (char)));
  return 0;
}
