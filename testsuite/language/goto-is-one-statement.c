/* A goto with arguments stands wherever a statement may.
   { dg-options "-Wno-pedantic -Wno-dangling-else" } */

#include "check.h"

static __code
say (char letter)
{
  event (letter);
}

static __code
choose (int n)
{
  if (n == 0)
    goto say ('a');
  else if (n == 1)
    goto say ('b');
  if (n < 4)
    if (n == 2)
      goto say ('c');
    else
      goto say ('d');
  while (n == 4)
    goto say ('e');
  if (n == 5)
    do
      goto say ('f');
    while (1);
  for (; n == 6;)
    goto say ('g');
  switch (n)
  case 7:
    goto say ('h');
  n += ({
    if (n == 8)
      goto say ('i');
    1;
  });
  if (n == 10)
    goto label;
  return;
label:
  goto say ('j');
}

int
main (void)
{
  for (int n = 0; n <= 10; n++)
    choose (unknown (n));
  CHECK_EVENTS ("abcdefghij");
  return 0;
}
