/* Mistakes in gotos and calls of the short form.
   { dg-do compile } */

#pragma cbc gears

enum Code { Push, Twice, C_twice };
struct Context;
struct Stack;

__code pop (struct Stack *stack);
long grow (struct Context *context, long amount);

__code
no_meta (void)
{
  goto push (); /* { dg-error "transition to 'push' needs a declaration of '__code meta \\(struct Context \\*, enum Code\\)'" } */
}

__code
no_enumerator (int which)
{
  if (which == 0)
    goto pop (); /* { dg-error "no transition to 'pop': 'enum Code' has neither 'Pop' nor 'C_pop'" } */
  if (which == 1)
    goto peek (); /* { dg-error "'enum Code' has neither 'Peek' nor 'C_peek'" } */
  if (which == 2)
    goto peek (1); /* { dg-error "'peek' undeclared" } */
  goto twice (); /* { dg-error "transition to 'twice' is ambiguous: 'enum Code' has both 'Twice' and 'C_twice'" } */
}

__code
argument_forgotten (void)
{
  grow (context); /* { dg-error "too few arguments to function 'grow'" } */
  goto pop (context); /* { dg-error "too few arguments to function 'pop'" } */
}

void
no_context (struct Stack *stack)
{
  grow (8); /* { dg-error "no 'struct Context \\*context' in scope to pass to 'grow'" } */
  goto pop (stack); /* { dg-error "no 'struct Context \\*context' in scope to pass to 'pop'" } */
}

void
misplaced (void)
{
#pragma cbc gears /* { dg-error "valid only at file scope" } */
}

#pragma cbc gears on /* { dg-warning "junk at end of '#pragma cbc gears'" } */

__code ((nested)) (int); /* { dg-error "needs the context of 'nested' written out" } */
