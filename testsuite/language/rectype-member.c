/* In a member, __rectype is that struct or union.  */

#include "check.h"

typedef struct
{
  int value;
  __rectype *next;
  const __rectype *children[2];
} node;

union link
{
  __rectype *next;
  char bytes[32];
};

int
main (void)
{
  node last = { 2, NULL, { NULL, NULL } };
  node first = { 1, &last, { &first, &last } };
  union link a, b = { &a };
  a.next = &b;
  CHECK (first.next->value == 2 && first.children[0]->next == &last);
  CHECK (sizeof *first.next == sizeof (node));
  CHECK (b.next->next == &b && sizeof *b.next == 32);
  return 0;
}
