/* A hand-written stub wins, and a stub may be named anywhere.
   { dg-additional-sources "parts/elsewhere.c" }
   { dg-options "-Wno-pedantic" } */

#include "parts/elsewhere.h"

#include "parts/meta.h"

static __code declared_stub (struct Context *);

/* No segment has been declared yet, but enum Code has their names.  */
static __code (*early[]) (struct Context *) = { local_stub, declared_stub };

static __code
before_stub (struct Context *context)
{
  event ('<');
  goto before (&context->data[Node]->node);
}

__code
before (struct Node *node)
{
  event (node == &context->data[Node]->node ? 'b' : '?');
  goto after ();
}

/* Its parameter matches no data.  */
static __code
after (char letter)
{
  event (letter);
  goto local ();
}

static __code (*between) (struct Context *) = after_stub;

static __code
after_stub (void)
{
  event ('>');
  goto after ('a');
}

static __code
local (void)
{
  event ('l');
  goto declared ();
}

static __code
declared (int *size)
{
  *size = 'r';
  event ('d');
  goto unlisted_stub (context);
}

static __code
unlisted (void)
{
  event ('u');
  goto remote ();
}

/* This takes the place of the one generated beside its segment.  */
__code
replaced_stub (void)
{
  goto replaced (&context->data[Stack]->size);
}

void
record (char letter)
{
  event (letter);
}

int
main (void)
{
  __code (*code[]) (struct Context *)
      = { [Before] = before_stub,   [After] = between,
          [Local] = early[0],       [Declared] = early[1],
          [Remote] = remote_stub,   [C_unseen] = unseen_stub,
          [Written] = written_stub, [Replaced] = replaced_stub };
  struct Context *context = new_context (code);
  context->data[Stack]->size = 'R';
  before_stub ();
  CHECK_EVENTS ("<b>aldurnwR");
  return 0;
}
