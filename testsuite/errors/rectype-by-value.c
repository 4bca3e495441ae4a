/* __rectype is valid only as a pointer.
   { dg-do compile } */

__code parameter (int, __rectype next); /* { dg-error "'__rectype' is valid only as a pointer" } */

struct node
{
  int value;
  __rectype next; /* { dg-error "'__rectype' is valid only as a pointer" } */
};

__code
body (void)
{
  __attribute__ ((unused)) __rectype local; /* { dg-error "'__rectype' is valid only as a pointer" } */
}
