/* The target of a segment with a result has the same one, or never returns.
   { dg-do compile } */

struct pair { int a, b; };
__code none (void);
__code long wider (void);
__code struct pair record (void);
int same (void);
__attribute__ ((noreturn)) struct pair fail (void);

__code int
segment (int n, __code unsigned (*other) (void))
{
  switch (n)
    {
    case 0:
      goto none (); /* { dg-error "returns 'void', but code segment 'segment' returns 'int'" } */
    case 1:
      goto wider (); /* { dg-error "returns 'long int', but code segment 'segment' returns 'int'" } */
    case 2:
      goto other (); /* { dg-error "returns 'unsigned int', but code segment 'segment' returns 'int'" } */
    case 3:
      goto later (); /* { dg-error "returns 'char \\*', but code segment 'segment' returns 'int'" } */
    case 4:
      goto fail ();
    }
  goto same ();
}

__code char *later (void);

int
function (void)
{
  goto record (); /* { dg-error "incompatible types when returning type 'struct pair'" } */
}

__code int object; /* { dg-error "'__code' is valid only as the return type" } */
__code int *array[2]; /* { dg-error "'__code' is valid only as the return type" } */
__code *pick (int n) { return (void)n, (void *)0; } /* { dg-error "'__code' is valid only as the return type" } */

struct big { long v[9]; };
__attribute__ ((noreturn)) __code forever (void) { goto lap (); } /* { dg-error "needs room for a dropped result of type 'struct big'" } */
__code struct big lap (void) { goto forever (); }
