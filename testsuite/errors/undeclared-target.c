/* A target that is never declared is an error at its goto.
   { dg-do compile } */

__code
misspelt_earlier (void)
{
  goto mispelt_earlier (); /* { dg-error "'mispelt_earlier' undeclared; did you mean 'misspelt_earlier'" } */
}

__code
misspelt_later (void)
{
  goto recieve (1); /* { dg-error "'recieve' undeclared; did you mean 'receive'" } */
}

int
function (void)
{
  goto xyzzy (); /* { dg-error "'xyzzy' undeclared(?!;)" } */
}

__code
receive (int n)
{
  (void)n;
}
