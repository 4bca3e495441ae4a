/* The same from a variable whose address was taken, or past a cleanup.
   { dg-do compile } */

#include <string.h>

struct message { long n; int *p; };
struct envelope { char tag; struct message inner[2]; };

__code show (struct message);
__code post (struct envelope);
__code use (const void *);
void prepare (struct message *);
void release (int *);
void tick (void);

__code
cleared (int local)
{
  struct message m;
  memset (&m, 0, sizeof m);
  m.p = &local;
  tick ();
  goto show (m); /* { dg-error "passes a pointer to 'local'" } */
}

__code
prepared (int local)
{
  struct message m;
  prepare (&m);
  m.p = &local;
  m.n = 1;
  goto show (m); /* { dg-error "passes a pointer to 'local'" } */
}

__code
through_pointer (int local)
{
  struct envelope e = { 0 };
  struct message *q = &e.inner[1];
  q->p = &local;
  goto post (e); /* { dg-error "passes a pointer to 'local'" } */
}

__code
loaded (int local)
{
  int *p, **q = &p;
  *q = &local;
  goto use (p); /* { dg-error "passes a pointer to 'local'" } */
}

__code
from_builtin (const char *s)
{
  char text[16];
  goto use (strcpy (text, s)); /* { dg-error "passes a pointer to 'text'" } */
}

__code
past_cleanup (int n)
{
  int local __attribute__ ((cleanup (release))) = n;
  struct message m = { n, &local };
  if (n == 1)
    goto use (&local); /* { dg-error "passes a pointer to 'local'" } */
  if (n == 2)
    goto show (m); /* { dg-error "passes a pointer to 'local'" } */
  goto use (0);
}

__code
after_loop (int n)
{
  char text[16], *p = text;
  while (n--)
    *p++ = 0;
  goto use (p); /* { dg-error "passes a pointer to 'text'" } */
}

__code long measure (const void *);
__code struct envelope wrap (const void *);

__code long
with_result (int local)
{
  goto measure (&local); /* { dg-error "passes a pointer to 'local'" } */
}

__code struct envelope
with_result_in_memory (int local)
{
  goto wrap (&local); /* { dg-error "passes a pointer to 'local'" } */
}

__code
dropping_result (int local)
{
  goto wrap (&local); /* { dg-error "passes a pointer to 'local'" } */
}
