/* Whether a goto has arguments is decided after macro expansion.  */

#include "check.h"

#define GO goto
#define NOTHING
#define TARGET c
#define CALL d ('d')
#define ARGUMENTS ('e')
#define NEXT(segment, letter) goto segment (letter)
#define IDENTITY(x) x
#define PASTE(x, y) x##y
#define LABEL(name) name##_label

static __code
h (char letter)
{
  event (letter);
  goto LABEL (end);
  NOT_REACHED ();
end_label:
  event ('.');
}

#define SEGMENT(name, statement)                                              \
  static __code name (char letter)                                            \
  {                                                                           \
    event (letter);                                                           \
    statement;                                                                \
    NOT_REACHED ();                                                           \
  }

SEGMENT (g, PASTE (go, to) h ('h'))
SEGMENT (f, IDENTITY (goto) IDENTITY (g) ('g'))
SEGMENT (e, NEXT (f, 'f'))
SEGMENT (d, goto e ARGUMENTS)
SEGMENT (c, goto CALL)

static __code
b (char letter)
{
  event (letter);
  goto NOTHING TARGET NOTHING ('c');
}

static __code
a (void)
{
  GO b ('b');
}

int
main (void)
{
  a ();
  CHECK_EVENTS ("bcdefgh.");
  return 0;
}
