/* Eight states that all run, though each has only three successors.  */

typedef __code (*state) (long, long *, const unsigned char *);
extern state states[];

#define STATE(k)                                                              \
  __code state##k (long n, long *sum, const unsigned char *plan)              \
  {                                                                           \
    *sum += k;                                                                \
    if (n > 0)                                                                \
      goto states[(k + plan[++sum[k + 1] % 10]) % 8](n - 1, sum, plan);       \
  }
#define STATES(X) X (0) X (1) X (2) X (3) X (4) X (5) X (6) X (7)
#define NAME(k) state##k,

STATES (STATE)
state states[] = { STATES (NAME) };

int
main (int argc, char **argv)
{
  static const unsigned char plans[][10] = { { 1, 1, 1, 1, 2, 2, 2, 2, 3, 3 },
                                             { 1, 1, 1, 1, 1, 1, 1, 2, 2, 3 },
                                             { 0, 1, 2, 3, 4, 5, 6, 7, 1, 2 } };
  long sum[9] = { 0 };
  (void)argv;
  states[0](80000, sum, plans[argc - 1]);
  return sum[0] < 200000;
}
