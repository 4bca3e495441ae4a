/* A goto needs its semicolon.
   { dg-do compile } */

__code target (void);

__code
start (void)
{
  goto target () /* { dg-error "expected ';'" } */
}
