/* See client.c.  */

typedef __code (*result_t) (int, void *);

static __attribute__ ((noinline)) __code
helper (int n, result_t reply, void *env)
{
  goto reply (n - 1, env);
}

__code
serve (int n, result_t done, void *env)
{
  goto helper (n, done, env);
}
