/* The value given to __return is checked against the function's type.
   { dg-do compile } */

struct pair { int a, b; };

int
function (struct pair p)
{
  goto __return (p, __environment); /* { dg-error "incompatible type for argument 1" } */
}
