/* Arguments are checked through __rectype.
   { dg-do compile } */

struct pair { int a, b; };

__code
start (int n, __rectype *next)
{
  struct pair p = { 1, 2 };
  if (n == 0)
    goto next (1); /* { dg-error "too few arguments" } */
  if (n == 1)
    goto next (1, next, 3); /* { dg-error "too many arguments" } */
  goto next (p, next); /* { dg-error "incompatible type for argument 1" } */
}
