/* __return and __environment belong to C functions.
   { dg-do compile } */

void use (void *);
void use_return (__code (*) (void *));

__code
start (void)
{
  use_return (__return); /* { dg-error "'__return' used in a code segment" } */
  use (__environment); /* { dg-error "'__environment' used in a code segment" } */
}

__code
other_spelling (void)
{
  use_return (_CbC_return); /* { dg-error "'(_CbC|_)_return' used in a code segment" } */
  use (_CbC_environment); /* { dg-error "'(_CbC|_)_environment' used in a code segment" } */
}
