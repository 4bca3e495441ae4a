/* The target may be a function that GCC expands in line or replaces.  */

#include "check.h"

static __code
copy (char *to, const char *from)
{
  goto memcpy (to, from, 4);
}

static __code
clear (char *to)
{
  goto memset (to, 0, 2);
}

static __code
measure (const char *text)
{
  goto strlen (text);
  NOT_REACHED ();
}

int
main (void)
{
  char text[] = "......";
  copy (text, "abcd");
  CHECK (strcmp (text, "abcd..") == 0);
  clear (text + 2);
  measure (text);
  CHECK (strcmp (text, "ab") == 0);
  return 0;
}
