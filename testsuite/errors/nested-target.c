/* A nested function lives no longer than the frame around it.
   { dg-do compile } */

__code
outer (int n)
{
  __code inner (int m) { (void)m; }
  goto inner (n); /* { dg-error "to nested function 'inner'" } */
}
