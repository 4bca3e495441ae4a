/* Arguments are checked against a later declaration.
   { dg-do compile }
   { dg-options "-Werror=int-conversion" } */

struct pair { int a, b; };

__code
start (int n, struct pair p)
{
  if (n == 0)
    goto target (1); /* { dg-error "too few arguments to function 'target'" } */
  if (n == 1)
    goto target (1, 2, 3); /* { dg-error "too many arguments to function 'target'" } */
  if (n == 2)
    goto target ("text", 2); /* { dg-error "makes integer from pointer" } */
  goto target (1, p); /* { dg-error "incompatible type for argument 2 of 'target'" } */
}

__code target (int, int);
