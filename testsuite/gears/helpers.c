/* A call that leaves out the context gets it, and nothing else changes.
   { dg-options "-Wno-pedantic" } */

enum Code { None };
#include "parts/context.h"

static long
grow (struct Context *context, long amount)
{
  return context->transitions += amount;
}

#pragma cbc gears

#define STRING(text) #text
#define EXPANDED_STRING(text) STRING (text)
#define TWICE(expression) ((expression) + (expression))
#define GROW_BY_ONE grow (1)

/* A macro may have had the name for a while.  */
#define grow(amount) 0
#undef grow

static long
total (const struct Context *context)
{
  return context->transitions;
}

static long
factorial (struct Context *self, long n)
{
  return n ? n * factorial (n - 1) : total ();
}

/* Recursion at the start of a statement, after a label and after a scope.  */
static void
spell (struct Context *context, int n)
{
  if (n <= 0)
    goto done;
  event ('0' + n);
  if (n == 2)
    goto again;
  for (int i = 0; i < 1; i++)
    spell (n - 1);
  spell (0);
again:
  spell (n - 2);
done:;
}

static long
identity (long n)
{
  return n;
}

static int
same (struct Context *context, void *other)
{
  return context == other;
}

struct methods
{
  long (*grow) (long);
};

static __code
finish (long expected)
{
  CHECK (total () == expected);
  event ('f');
}

static __code
calls (void)
{
  CHECK (grow (1) == 1);
  CHECK (factorial (4) == 24);
  CHECK (grow (context, 1) == 2);
  CHECK (grow (grow (total ())) == 8);
  CHECK (TWICE (grow (1)) == 9 + 10);
  CHECK (GROW_BY_ONE == 11);
  CHECK (grow ((long[]){ 0, 1 }[1]) == 12);
  CHECK (sizeof grow (1) == sizeof (long));
  spell (3);
  CHECK_EVENTS ("321");
  CHECK (same (context));
  grow
    (1);

  struct methods object = { identity }, *pointer = &object;
  CHECK (object.grow (5) == 5 && pointer->grow (6) == 6);
  {
    long (*grow) (long) = identity;
    CHECK (grow (7) == 7);
  }
  CHECK (!strcmp (EXPANDED_STRING (grow (1) + grow( 2 )), "grow (1) + grow( 2 )"));
  goto finish (grow (
      1));
}

int
main (void)
{
  struct Context *context = new_context (NULL);
  calls ();
  CHECK (context->transitions == 14);
  CHECK_EVENTS ("f");
  return 0;
}
