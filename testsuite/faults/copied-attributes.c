/* The attribute `copy' takes nothing of the plugin's along: no warning, and a C
   function stays one.  */

#include "check.h"

static __code int seen (int *p) { return *p; }
static __code first (void) { goto event ('f'); }
static int begin (void) { escape (__environment); goto first (); }
void entry (void) __attribute__ ((copy (first), alias ("first")));
int init (void) __attribute__ ((copy (begin), alias ("begin")));

__attribute__ ((copy (seen))) static int
keeps_frame (int *p)
{
  int local = *p + 1;
  goto seen (&local);
}

int
main (void)
{
  entry ();
  CHECK (init () == 0 && keeps_frame (&(int){ 1 }) == 2);
  CHECK_EVENTS ("ff");
  return 0;
}
