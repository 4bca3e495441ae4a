/* Handlers of an automatic convention give their caller its registers back,
   whether they return, are left by longjmp or __return, or are unwound.  */

#include <setjmp.h>
#include <unwind.h>

static void at_helper (void);
#define AT_HELPER at_helper ()
#include "parts/handlers.c"

static enum { NOTHING, LONGJMP, RETURN, BACKTRACE } action;
static jmp_buf landing;
static __code (*way_out) (long, void *);
static void *environment;
static int frames;

static _Unwind_Reason_Code
count_frame (struct _Unwind_Context *context, void *count)
{
  (void)context;
  ++*(int *)count;
  return _URC_NO_REASON;
}

static OPAQUE void
at_helper (void)
{
  if (action == LONGJMP)
    longjmp (landing, 1);
  if (action == RETURN)
    way_out (-2, environment);
  if (action == BACKTRACE)
    frames = 0, _Unwind_Backtrace (count_frame, &frames);
}

static OPAQUE long
by_longjmp (void)
{
  return setjmp (landing) ? -1 : interpret (program, 1);
}

static OPAQUE long
by_return (void)
{
  way_out = __return;
  environment = __environment;
  return interpret (program, 1);
}

int
main (void)
{
  long a = unknown (1), b = unknown (2), c = unknown (3), d = unknown (4);
  CHECK (interpret (program, 30) == expected (30));
  action = LONGJMP;
  CHECK (by_longjmp () == -1);
  action = RETURN;
  CHECK (by_return () == -2);

  action = BACKTRACE;
  at_helper ();
  int direct = frames;
  CHECK (interpret (program, 30) == expected (30));
  CHECK (frames >= direct + 2 && frames <= direct + 3);
  CHECK (a + 2 * b + 3 * c + 4 * d == 30);
  return 0;
}
