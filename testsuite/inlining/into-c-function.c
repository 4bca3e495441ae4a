/* A chain is inlined into the C function that starts it.
   { dg-do compile }
   { dg-levels "-O2 -O3" } */

static __code
store (int *p, int n)
{
  *p = n;
}

static __code
square (int *p, int n)
{
  goto store (p, n * n);
}

int
answer (void)
{
  int local;
  square (&local, 9);
  return local;
}

/* { dg-final { scan-tree-dump {return 81;} optimized answer } } */
