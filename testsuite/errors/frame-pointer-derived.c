/* The same through a copy, an offset or either branch.
   { dg-do compile } */

__code use (const void *);

__code
copy (void)
{
  int local = 0, *p = &local, *q = p;
  goto use (q); /* { dg-error "passes a pointer to 'local'" } */
}

__code
offset (int n)
{
  char buffer[16] = "", *p = buffer + 2;
  goto use (p + n); /* { dg-error "passes a pointer to 'buffer'" } */
}

__code
either (int n)
{
  int a[2] = { 0 }, *p;
  if (n)
    p = &a[0];
  else
    p = &a[1];
  goto use (p); /* { dg-error "passes a pointer to 'a'" } */
}
