/* Arguments are checked against an earlier declaration.
   { dg-do compile } */

struct pair { int a, b; };

__code target (int, int);

__code
start (int n, struct pair p)
{
  if (n == 0)
    goto target (1); /* { dg-error "too few arguments to function 'target'" } */
  if (n == 1)
    goto target (1, 2, 3); /* { dg-error "too many arguments to function 'target'" } */
  goto target (1, p); /* { dg-error "incompatible type for argument 2 of 'target'" } */
}
