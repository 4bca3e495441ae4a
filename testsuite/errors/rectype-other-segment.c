/* A segment of another type is an incompatible pointer for __rectype.
   { dg-do compile }
   { dg-options "-Werror=incompatible-pointer-types" } */

__code other (double);
struct node { __rectype *next; };

__code
start (int n, __rectype *next)
{
  __rectype *local = other; /* { dg-error "incompatible pointer type" } */
  if (n)
    goto start (0, other); /* { dg-error "incompatible pointer type" } */
  if (local)
    goto next (0, other); /* { dg-error "incompatible pointer type" } */
}

void
chain (struct node *node, int *p)
{
  node->next = p; /* { dg-error "incompatible pointer type" } */
}
