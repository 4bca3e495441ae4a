/* Segments for the tests of the graph to refer to.  */

typedef __code handler (int);

void use (int), take (const void *);
extern handler *unknown;

static __code a (int n) { use (n + 1); }
static __code b (int n) { use (n + 2); }
static __code c (int n) { use (n + 3); }

#define TABLE static handler *const table[] = { a, b }
#define RUN void run (int n) { goto table[n] (n); }
