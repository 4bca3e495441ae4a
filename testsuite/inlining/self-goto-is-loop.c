/* A segment that goes to itself becomes a loop.
   { dg-do compile }
   { dg-levels "-O2 -O3 -Os" } */

__code
sum (const long *p, long total, long *result)
{
  if (*p == 0)
    {
      *result = total;
      return;
    }
  goto sum (p + 1, total + *p, result);
}

/* { dg-final { scan-tree-dump {PHI} optimized sum } } */
/* { dg-final { scan-assembler-not {\t(call|jmp|j[a-z]+|bl?)\tsum\M} } } */
