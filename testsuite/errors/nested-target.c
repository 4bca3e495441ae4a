/* A nested function lives no longer than the frame around it.
   { dg-do compile }
   { dg-options "-Wno-pedantic" } */

__code
outer (int n)
{
  __code inner (int m) { (void)m; }
  goto inner (n); /* { dg-error "to nested function 'inner'" } */
}
