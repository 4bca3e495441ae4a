/* The target may be a C function of any return type.  Its return ends the
   chain, and its value is dropped.  */

#include "check.h"

struct big
{
  long values[20];
};

static OPAQUE void
returns_void (int n)
{
  event ('0' + n);
}

static OPAQUE int
returns_int (int n)
{
  event ('0' + n);
  return n;
}

static OPAQUE long double
returns_long_double (int n)
{
  event ('0' + n);
  return n;
}

static OPAQUE struct big
returns_struct (int n)
{
  struct big b;
  memset (&b, 0x55, sizeof b);
  event ('0' + n);
  return b;
}

static OPAQUE __code
start (int n)
{
  switch (n)
    {
    case 0:
      goto returns_void (n);
    case 1:
      goto returns_int (n);
    case 2:
      goto returns_long_double (n);
    case 3:
      goto returns_struct (n);
    }
  NOT_REACHED ();
}

int
main (void)
{
  /* Enough laps to fill the x87 stack, were a result left on it.  */
  for (int lap = 0; lap < 20; lap++)
    {
      for (int n = 0; n < 4; n++)
        start (n);
      CHECK_EVENTS ("0123");
      CHECK ((long double)unknown (3) * unknown (4) == 12);
    }
  return 0;
}
