/* A cycle of three segments, one of them reached through a pointer, and a goto
   that needs an argument area.  It ends by storing through its argument.  */

struct wide
{
  long part[12];
};

typedef __code (*result_t) (long, void *);

volatile long seen;
long *volatile where;

static __code second (long n, long sum, result_t done, void *env);
static __code third (long n, long sum, result_t done, void *env);
static __code (*volatile next) (long, long, result_t, void *) = third;

static __attribute__ ((noinline)) __code
last (struct wide w, result_t done, void *env)
{
  *where = w.part[11]; /* fault */
  goto done (w.part[11], env);
}

static __code
first (long n, long sum, result_t done, void *env)
{
  seen = sum; /* in first */
  if (n == 0)
    goto last ((struct wide){ .part[11] = sum }, done, env); /* to last */
  goto second (n, sum + n, done, env); /* to second */
}

static __code
second (long n, long sum, result_t done, void *env)
{
  seen = n; /* in second */
  goto next (n - 1, sum, done, env); /* to third */
}

static __code
third (long n, long sum, result_t done, void *env)
{
  seen = -n; /* in third */
  goto first (n, sum, done, env); /* to first */
}

__attribute__ ((noipa)) long
triangle (long n)
{
  goto first (n, 0, __return, __environment); /* start */
}

int
main (int argc, char **argv)
{
  long result;
  where = argc > 1 && argv[1] ? 0 : &result;
  return triangle (100000) != (long)5000050000;
}
