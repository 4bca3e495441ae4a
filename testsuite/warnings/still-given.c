/* GCC's own warnings still reach code in and around segments.
   { dg-do compile }
   { dg-skip-with "-finstrument-functions" "its hooks use every segment" } */

#include <stdio.h>

__code target (void);
__attribute__ ((deprecated)) __code old (void);

static __code
unused (void) /* { dg-warning "'unused' defined but not used" } */
{
}

__code
start (int n)
{
  int idle; /* { dg-warning "unused variable 'idle'" } */
  if (n)
    goto old (); /* { dg-warning "'old' is deprecated" } */
  goto printf ("%f", n); /* { dg-warning "format '%f' expects" } */
}

int
sometimes (int n)
{
  if (n)
    goto target ();
} /* { dg-warning "control reaches end of non-void function" } */
