/* The other half.  */

__code
pong (long n, long *sum, __code (*next) ())
{
  *sum += n;
  goto next (n - 1, sum, pong);
}
