/* With server.c, a program whose continuations cross files.  */

typedef __code (*result_t) (int, void *);

__code serve (int n, result_t done, void *env);

static __attribute__ ((noinline)) __code
helper (int n, result_t done, void *env)
{
  goto serve (n, done, env);
}

int
main (int argc, char **argv)
{
  goto helper (argc + !argv, __return, __environment);
}
