/* A pointer into the frame, left in an object that the goto passes on.
   { dg-do compile }
   { dg-options "-Wno-all" } */

#include <string.h>

struct buffer { char *p, *parts[4]; };
struct connection { struct buffer out, *in; };
struct handle { long id; struct buffer *b; };

__code flush (struct connection *);
__code drain (struct buffer *);
__code copy (struct buffer);
__code hold (struct handle);
struct buffer *allocate (void);
void prepare (struct buffer *);
void inspect (const struct connection *);
void release (int *);

__code
member (struct connection *c)
{
  char text[16];
  c->out.p = text;
  strcpy (text, "hello");
  inspect (c);
  goto flush (c); /* { dg-warning "may hold a pointer to local 'text'" } */
}

__code
deeper (struct connection *c, int i)
{
  char text[16];
  struct buffer *b = c->in;
  b->parts[i] = text + i;
  if (i)
    goto drain (c->in); /* { dg-warning "local 'text'" } */
  goto flush (c); /* { dg-warning "local 'text'" } */
}

__code
on_one_path (struct buffer *b, int n)
{
  if (n < 64)
    b->p = __builtin_alloca (n);
  goto drain (b); /* { dg-warning "into the frame of 'on_one_path'" } */
}

__code
fresh (char letter)
{
  struct buffer *b = allocate ();
  b->p = &letter;
  goto drain (b); /* { dg-warning "local 'letter'" } */
}

__code
global (char letter)
{
  static struct buffer b;
  b = (struct buffer){ .p = &letter };
  goto drain (&b); /* { dg-warning "local 'letter'" } */
}

__code
behind_struct (struct handle h, char letter)
{
  h.b->p = &letter;
  goto hold (h); /* { dg-warning "local 'letter'" } */
}

/* The last call could have changed it, so this is no error.  */
__code
exposed (char letter)
{
  struct buffer b;
  prepare (&b);
  b.p = &letter;
  allocate ();
  goto copy (b); /* { dg-warning "local 'letter'" } */
}

__code
past_cleanup (struct buffer *b, char letter)
{
  int guard __attribute__ ((cleanup (release))) = 0;
  b->p = &letter;
  goto drain (b); /* { dg-warning "local 'letter'" } */
}

#pragma GCC diagnostic ignored "-Wreturn-local-addr"
__code
silenced (struct buffer *b, char letter)
{
  b->p = &letter;
  goto drain (b);
}
