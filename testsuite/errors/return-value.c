/* A segment returns no value.
   { dg-do compile }
   { dg-options "-Wno-pedantic" } */

__code other (void);

__code
constant (void)
{
  return 1; /* { dg-error "'return' with a value in a code segment" } */
}

__code
call (void)
{
  return other (); /* { dg-error "'return' with a value in a code segment" } */
}
