/* One half of a cycle that spans two files.  */

__code pong (long, long *, __code (*) ());

__code
ping (long n, long *sum, __code (*next) ())
{
  *sum += n;
  if (n > 0)
    goto next (n - 1, sum, ping);
}

int
main (int argc, char **argv)
{
  long sum = 0;
  __code (*volatile start) () = ping;
  (void)argv;
  start (1000L * argc, &sum, pong);
  return sum != 500500;
}
