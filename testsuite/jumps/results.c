/* Every kind of result comes back through a long chain whose signatures widen
   and narrow, also from a C function at its end, and may be dropped.  */

#include "check.h"

struct two { long a, b; };
struct mixed { double d; int i; };
struct floats { float x, y, z; };
struct big { long v[12]; };
struct odd { char c[3]; };
union either { long double x; };
typedef int vector __attribute__ ((vector_size (16)));
typedef _Complex long double wide_complex;

static OPAQUE __attribute__ ((noreturn)) void
give_up (long a)
{
  exit (a);
}

#define KIND(name, T, ATTRIBUTES, value, test)                                \
  static ATTRIBUTES T name##_c (long a, struct big b)                         \
  {                                                                           \
    a += b.v[11];                                                             \
    return value;                                                             \
  }                                                                           \
  static ATTRIBUTES __code T name##_narrow (long n, int by_c)                 \
  {                                                                           \
    long a = 42;                                                              \
    if (n < 0)                                                                \
      goto give_up (1);                                                       \
    if (n)                                                                    \
      goto name##_wide (1, 2, 3, 4, 5, 6, 7, 8, 9, n - 1, by_c);              \
    if (by_c)                                                                 \
      goto name##_c (40, (struct big){ .v[11] = 2 });                         \
    return value;                                                             \
  }                                                                           \
  static ATTRIBUTES __code T name##_wide (int a, int b, int c, int d, int e,  \
                                          int f, int g, int h, int i, long n, \
                                          int by_c)                           \
  {                                                                           \
    ON_EXIT (guard, 0);                                                       \
    CHECK (a + b + c + d + e + f + g + h + 2 * i == 54);                      \
    goto name##_narrow (n, by_c);                                             \
  }                                                                           \
  static ATTRIBUTES __code name##_dropped (long n)                            \
  {                                                                           \
    goto name##_narrow (n, 0);                                                \
  }                                                                           \
  static T name##_start (long n) { goto name##_narrow (n, 0); }               \
  static void name (void)                                                     \
  {                                                                           \
    for (int lap = 0; lap < 10; lap++)                                        \
      name##_dropped (unknown (lap));                                         \
    for (int way = 0; way < 3; way++)                                         \
      {                                                                       \
        T r = way < 2 ? name##_narrow (unknown (HOPS), way)                   \
                      : name##_start (unknown (3));                           \
        CHECK (test);                                                         \
      }                                                                       \
  }

#define BOTH(name, T, ...)                                                    \
  KIND (name##_seen, T, , __VA_ARGS__)                                        \
  KIND (name##_opaque, T, OPAQUE, __VA_ARGS__)                                \
  static void name (void) { name##_seen (), name##_opaque (); }

BOTH (bytes, signed char, -a, r == -42)
BOTH (flags, _Bool, a == 42, r)
BOTH (longs, long long, (long long)a << 40, r == 42LL << 40)
BOTH (pointers, char *, events + a, r == events + 42)
BOTH (singles, float, a / 4.0f, r == 10.5f)
BOTH (extended, long double, a / 4.0L, r == 10.5L)
BOTH (complexes, wide_complex, a, r == 42)
BOTH (vectors, vector, ((vector){ 1, 2, 3, a }), r[0] == 1 && r[3] == 42)
BOTH (twos, struct two, ((struct two){ 1, a }), r.a == 1 && r.b == 42)
BOTH (mixes, struct mixed, ((struct mixed){ 1, a }), r.d == 1 && r.i == 42)
BOTH (triples, struct floats, ((struct floats){ 1, 2, a }), r.z == 42)
BOTH (odds, struct odd, ((struct odd){ { 1, 2, a } }), r.c[2] == 42)
BOTH (unions, union either, ((union either){ a }), r.x == 42)
BOTH (bigs, struct big, ((struct big){ { 1, [11] = a } }),
      r.v[0] == 1 && r.v[11] == 42)

int
main (void)
{
  bytes (), flags (), longs (), pointers (), singles (), extended ();
  complexes (), vectors (), twos (), mixes (), triples (), odds ();
  unions (), bigs ();
  return 0;
}
