/* Tail calls, setjmp, cleanups and VLAs in plain C are compiled as before.
   { dg-do compile }
   { dg-final { same-without-plugin } } */

#include <setjmp.h>

struct big { long v[20]; };

void take (struct big);
void release (int *);
int step (int *);

static void odd (int);
static void even (int n) { if (n) odd (n - 1); }
static void odd (int n) { if (step (0)) even (n - 1); }
void (*const table[]) (int) = { even, odd };

void
dispatch (int n)
{
  table[n & 1](n);
}

void
grow (long n)
{
  take ((struct big){ { n } });
}

int
scopes (int n, jmp_buf handler)
{
  __attribute__ ((cleanup (release))) int guard = n;
  if (setjmp (handler))
    goto out;
  for (;;)
    {
      int values[n];
      if (step (values))
        goto out;
    }
out:
  return guard;
}
