/* Within its own segment, `restrict' still saves a load.
   { dg-do compile }
   { dg-levels "-O2" }
   { dg-final { scan-tree-dump " \\(3\\)" optimized } } */

__code next (int);

__code
step (int *restrict p, int *restrict q)
{
  *p = 1;
  *q = 2;
  goto next (*p + *q);
}
