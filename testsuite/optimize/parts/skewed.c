/* A table of many targets, of which a run uses two.  */

typedef __code (*state) (long, long *, const unsigned char *);
extern state states[];

#define STATE(k)                                                              \
  __code state##k (long n, long *sum, const unsigned char *plan)              \
  {                                                                           \
    *sum += k;                                                                \
    if (n > 0)                                                                \
      goto states[plan[n % 4]](n - 1, sum, plan);                             \
  }
#define STATES(X) X (0) X (1) X (2) X (3) X (4) X (5) X (6) X (7)
#define NAME(k) state##k,

STATES (STATE)
state states[] = { STATES (NAME) };

int
main (int argc, char **argv)
{
  unsigned char plan[] = { argc, argc, argc + 1, argc + 1 };
  long sum = 0;
  (void)argv;
  states[argc](4000, &sum, plan);
  return sum != 6001;
}
