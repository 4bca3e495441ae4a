/* A goto without arguments goes through meta, and one with them is direct.
   { dg-options "-Wno-pedantic" } */

#pragma cbc gears

enum Code { Count, C_again, Written, Last, Own };
#include "parts/context.h"

static __code
count (int *size)
{
  if (++*size < HOPS)
    goto again ();
  goto add (size, 2);
}

static __code
again ()
{
  /* These do not hide what the transition needs.  */
  int meta = 0, Count = 0;
  CHECK (meta == Count);
  goto count ();
}

static __code
add (int *size, int amount)
{
  *size += amount;
  goto direct (context, size);
}

static __code
direct (int *size)
{
  CHECK (*size == HOPS + 2);
  goto no_code ();
}

static __code
no_code (void)
{
  goto (written) ();
}

static __code
written (struct Context *self)
{
  event ('w');
  goto own ();
}

static __code
own (void)
{
  event ('o');
  goto last ();
}

/* Through meta, this would never end.  */
static __code
own_stub (void)
{
  event ('s');
  goto own ();
}

static __code
plain (struct Context *context, void (*last) (void))
{
  goto last ();
}

static void
function (void)
{
  event ('f');
}

static __code
last (void)
{
  goto plain (function);
}

#include "parts/meta.h"

static void
start (struct Context *given)
{
  struct Context *context = given;
  goto count ();
}

static long
run (__code (**code) (struct Context *))
{
  struct Context *context = new_context (code);
  start ();
  return context->transitions;
}

int
main (void)
{
  __code (*code[]) (struct Context *)
      = { count_stub, again_stub, written_stub, last_stub, own_stub };
  CHECK (run (code) == 2 * HOPS + 2);
  CHECK_EVENTS ("wsof");
  return 0;
}
