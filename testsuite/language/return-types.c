/* __return takes a value of any type.
   { dg-options "-Wno-pedantic" } */

#include "check.h"

typedef int vector __attribute__ ((vector_size (16)));
typedef void (*function) (void *);
enum colour { RED, GREEN };
union either { long l; double d; };
struct mixed { int i; double d; };
struct big { long values[100]; };
struct constant { const int i; };

/* Return VALUE from the chain itself and from a nested one, and check
   CONDITION on the result R.  */
#define ROUND_TRIP(name, type, value, condition)                              \
  static OPAQUE __code name##_give (__code (*k) (type, void *), void *env)    \
  {                                                                           \
    goto k (value, env);                                                      \
  }                                                                           \
  static __code name##_nest (__code (*k) (type, void *), void *env)           \
  {                                                                           \
    name##_give (k, env);                                                     \
    NOT_REACHED ();                                                           \
  }                                                                           \
  static type name##_get (int nest)                                           \
  {                                                                           \
    goto (nest ? name##_nest : name##_give) (__return, __environment);        \
  }                                                                           \
  static void name (int nest)                                                 \
  {                                                                           \
    type r = name##_get (nest);                                               \
    CHECK (condition);                                                        \
  }

ROUND_TRIP (boolean, _Bool, 256, r == 1)
ROUND_TRIP (byte, signed char, -3, r == -3)
ROUND_TRIP (half, unsigned short, 65535, r == 65535)
ROUND_TRIP (wide, long long, -(1LL << 40), r == -(1LL << 40))
ROUND_TRIP (single, float, 1.5f, r == 1.5f)
ROUND_TRIP (real, double, -2.25, r == -2.25)
ROUND_TRIP (extended, long double, 0x1p60L + 1, r - 0x1p60L == 1)
ROUND_TRIP (complex, _Complex double, 1 + 2i, r == 1 + 2i)
ROUND_TRIP (pointer, const char *, "text", strcmp (r, "text") == 0)
ROUND_TRIP (code, function, escape, r == escape)
ROUND_TRIP (colour, enum colour, GREEN, r == GREEN)
ROUND_TRIP (either, union either, (union either){ .d = 3 }, r.d == 3)
ROUND_TRIP (mixed, struct mixed, ((struct mixed){ 1, 2 }), r.i + r.d == 3)
ROUND_TRIP (big, struct big, (struct big){ { [99] = 9 } }, r.values[99] == 9)
ROUND_TRIP (constant, struct constant, (struct constant){ 5 }, r.i == 5)
ROUND_TRIP (lanes, vector, ((vector){ 1, 2, 3, 4 }), r[0] == 1 && r[3] == 4)

static void (*const round_trips[]) (int)
    = { boolean, byte, half,   wide,   single, real, extended, complex,
        pointer, code, colour, either, mixed,  big,  constant, lanes };

int
main (void)
{
  for (size_t i = 0; i < sizeof round_trips / sizeof *round_trips; i++)
    {
      round_trips[i](0);
      round_trips[i](1);
    }
  return 0;
}
