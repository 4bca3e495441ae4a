/* GCC's inliner merges a chain of direct gotos.
   { dg-do compile }
   { dg-levels "-O2 -O3 -Os" } */

int result;

__code
start (void)
{
  goto add (1);
}

static __code
add (int n)
{
  goto twice (n + 20);
}

static __code
twice (int n)
{
  goto store (2 * n);
}

static __code
store (int n)
{
  result = n;
}

/* { dg-final { scan-tree-dump {result = 42;} optimized start } } */
/* { dg-final { scan-assembler-not {\m(twice|store)\M} } } */
