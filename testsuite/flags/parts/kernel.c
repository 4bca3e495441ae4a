/* A program with no C library, which exits with status 42.  */

typedef __code (*int_return) (int, void *);

static __attribute__ ((noipa)) __code
narrow (int n, int_return done, void *env)
{
  if (n == 0)
    goto done (42, env);
  goto wide (1, 2, 3, 4, 5, 6, 7, 8, n, done, env);
}

static __attribute__ ((noipa)) __code
wide (int a, int b, int c, int d, int e, int f, int g, int h, int n,
      int_return done, void *env)
{
  goto narrow (n - (a + b + c + d + e + f + g + h) / 36, done, env);
}

static __code
nest (int_return done, void *env)
{
  narrow (100000, done, env);
}

static int
answer (void)
{
  goto nest (__return, __environment);
}

void
_start (void)
{
  int status = answer ();
#if defined __x86_64__
  __asm__ volatile("syscall" : : "a"(60), "D"(status));
#elif defined __i386__
  __asm__ volatile("int $0x80" : : "a"(1), "b"(status));
#else
  __asm__ volatile("mov w0, %w0; mov x8, 93; svc 0" : : "r"(status));
#endif
}
