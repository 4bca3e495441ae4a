/* A cycle of segments that a program may replace.  */

long laps;

__code
odd (long n, __code (**next) ())
{
  laps += 1;
  goto (*next) (n - 1, next);
}

__code
even (long n, __code (**next) ())
{
  *next = even;
  if (n > 0)
    goto odd (n, next);
}
