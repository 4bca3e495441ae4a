static int sevens;

static __code
step (int n, __code (*done) (int, void *), void *env)
{
  if (n == 0) /* runs 70001 */
    goto done (sevens, env); /* runs 1 */
  if (n % 7 == 0) /* runs 70000 */
    goto seven (n, done, env); /* runs 10000 */
  goto step (n - 1, done, env); /* runs 60000 */
}

static __code
seven (int n, __code (*done) (int, void *), void *env)
{
  sevens++; /* runs 10000 */
  goto step (n - 1, done, env); /* runs 10000 */
}

static __attribute__ ((noinline)) int
count (int n)
{
  goto step (n, __return, __environment); /* runs 1 */
}

int
main (void)
{
  return count (70000) != 10000; /* runs 1 */
}
