/* __code is no type for an object.
   { dg-do compile } */

__code x; /* { dg-error "'__code' is valid only as the return type of a function" } */
extern __code y; /* { dg-error "'__code' is valid only as the return type" } */
__code *pointer; /* { dg-error "'__code' is valid only as the return type" } */
__code *returns_pointer (void); /* { dg-error "'__code' is valid only as the return type" } */

struct holder
{
  __code member; /* { dg-error "'member' declared void" } */
  /* { dg-note "'__code' is valid only as the return type" -1 } */
  int other;
};

void
function (void)
{
  __attribute__ ((unused)) __code local; /* { dg-error "'local' declared void" } */
  /* { dg-note "'__code' is valid only as the return type" -1 } */
}
