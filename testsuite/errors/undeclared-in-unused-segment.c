/* The error does not depend on the segment being compiled.
   { dg-do compile } */

static inline __code
unused (void)
{
  if (0)
    goto xyzzy (); /* { dg-error "'xyzzy' undeclared" } */
}
