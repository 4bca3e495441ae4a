/* A nested function cannot be passed on, whether or not it uses the frame.
   { dg-do compile }
   { dg-options "-Wno-pedantic" } */

struct waiter { __code (*k) (int); };

__code await (__code (*) (int));
__code enqueue (struct waiter);
__code wake (struct waiter *);
void print (int);

__code
capturing (int base)
{
  __code later (int x) { print (base + x); }
  goto await (later); /* { dg-error "nested function 'later'" } */
}

__code
independent (void)
{
  __code later (int x) { print (x); }
  goto await (later); /* { dg-error "nested function 'later'" } */
}

__code
in_struct (int base)
{
  __code later (int x) { print (base + x); }
  goto enqueue ((struct waiter){ later }); /* { dg-error "nested function 'later'" } */
}

__code
as_target (int base)
{
  __code later (int x) { print (base + x); }
  __code (*k) (int) = later;
  goto k (1); /* { dg-error "to nested function 'later'" } */
}

/* The frame of a C function stays.  */
void
allowed (int base)
{
  __code again (int x) { print (base + x); goto await (again); }
  goto await (again);
}
