/* A pointer into the segment's own frame cannot go with a goto.
   { dg-do compile } */

struct pair { int a, b; };

__code use (const void *);

__code
address (void)
{
  int local = 0;
  goto use (&local); /* { dg-error "'goto' passes a pointer to 'local', whose lifetime ends with the jump" } */
}

__code
parameter (int n)
{
  goto use (&n); /* { dg-error "passes a pointer to 'n'" } */
}

__code
array (void)
{
  char text[] = "text";
  goto use (text); /* { dg-error "passes a pointer to 'text'" } */
}

__code
member (struct pair p)
{
  goto use (&p.b); /* { dg-error "passes a pointer to 'p'" } */
}

__code
indirect (__code (*next) (int *))
{
  int local = 0;
  goto next (&local); /* { dg-error "passes a pointer to 'local'" } */
}

__code
forward (void)
{
  int local = 0;
  goto later (&local); /* { dg-error "passes a pointer to 'local'" } */
}

__code later (int *);
