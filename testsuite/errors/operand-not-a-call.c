/* The operand of a goto must be a call.
   { dg-do compile } */

struct state { __code (*next) (void); };

int value (void);
__code target (void);

__code
start (int n, struct state *s)
{
  switch (n)
    {
    case 0:
      goto s->next; /* { dg-error "operand of 'goto' is not a call" } */
    case 1:
      goto (target); /* { dg-error "operand of 'goto' is not a call" } */
    case 2:
      goto value () + 1; /* { dg-error "operand of 'goto' is not a call" } */
    case 3:
      goto target (), target (); /* { dg-error "operand of 'goto' is not a call" } */
    case 4:
      goto n ? target () : target (); /* { dg-error "operand of 'goto' is not a call" } */
    case 5:
      goto n (); /* { dg-error "'n' is not a function" } */
    }
}
