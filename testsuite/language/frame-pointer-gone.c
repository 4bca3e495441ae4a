/* A pointer into the frame that is gone by the goto draws no message.
   { dg-do compile }
   { dg-options "-Wno-all" } */

#include <stdint.h>
#include <string.h>

struct node { struct node *next, *previous; };
struct buffer { char *p; long n; };
struct connection { char *p; struct buffer *in; };

__code flush (struct connection *);
__code drain (struct buffer *);
__code copy (struct buffer);
__code walk (struct node *);
__code use (const void *);
void detach (struct connection *);
void keep (struct buffer *);
void leave (struct node *);

__code
restored (struct connection *c, char letter)
{
  char *saved = c->p;
  c->p = &letter;
  c->p = saved;
  goto flush (c);
}

__code
cleared_by_callee (struct connection *c, char letter)
{
  c->p = &letter;
  detach (c);
  goto flush (c);
}

__code
not_passed (struct connection *c, struct connection *other, char letter)
{
  c->p = &letter;
  if (letter)
    goto drain (c->in);
  c = other;
  goto flush (c);
}

__code
unlinked (struct node *head)
{
  struct node self __attribute__ ((cleanup (leave))) = { head->next, head };
  head->next = &self;
  goto walk (head);
}

__code
overwritten (char letter, int how)
{
  struct buffer b = { &letter, 1 }, other, *alias = how & 8 ? &b : &other;
  if (how == 0)
    {
      keep (&b);
      goto copy (b);
    }
  if (how == 1)
    {
      memset (&b, 0, sizeof b);
      goto copy (b);
    }
  alias->p = 0;
  goto use (b.p);
}

__code
cleared (char letter)
{
  struct buffer b = { &letter, 1 };
  memset (&b, 0, sizeof b);
  goto copy (b);
}

__code
on_other_path (char *p, char letter)
{
  if (!p)
    p = &letter;
  if (p != &letter)
    goto use (p);
  goto use ((void *)((uintptr_t)&letter & 15));
}

/* The pointer into the frame takes a dozen turns to be shifted out.  */
__code
shifted (char *p, char letter)
{
  char *a = &letter, *b = a, *c = a, *d = a, *e = a, *f = a, *g = a, *h = a,
       *i = a, *j = a, *k = a, *l = a;
  while (*a)
    a = b, b = c, c = d, d = e, e = f, f = g, g = h, h = i, i = j, j = k,
    k = l, l = p;
  goto use (a);
}

struct handle { struct buffer *b; };
__code hold (struct handle);

__code
replaced (struct handle h, struct buffer *other, char letter)
{
  h.b->p = &letter;
  h.b = other;
  goto hold (h);
}
