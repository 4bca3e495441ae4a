/* Structs of every passing convention, swapped and duplicated.  */

#include "check.h"

static int finished;

/* Define NAME to pass structs that hold COUNT elements of TYPE.  */
#define SHUFFLE(name, type, count)                                            \
  struct name { type v[count]; };                                             \
  static OPAQUE __code name##_two (long n, struct name a, struct name b)      \
  {                                                                           \
    CHECK (a.v[0] == 1 + n % 2 && a.v[count - 1] == 1 + n % 2);               \
    CHECK (b.v[0] == 2 - n % 2 && b.v[count - 1] == 2 - n % 2);               \
    if (n == 0)                                                               \
      finished++;                                                             \
    else if (n % 3)                                                           \
      goto name##_two (n - 1, b, a);                                          \
    else                                                                      \
      goto name##_three (b, a, b, n - 1);                                     \
  }                                                                           \
  static OPAQUE __code name##_three (struct name a, struct name b,            \
                                     struct name c, long n)                   \
  {                                                                           \
    CHECK (memcmp (&a, &c, sizeof a) == 0);                                   \
    goto name##_two (n, c, b);                                                \
  }                                                                           \
  static void name (void)                                                     \
  {                                                                           \
    struct name a, b;                                                         \
    for (int i = 0; i < count; i++)                                           \
      a.v[i] = 1, b.v[i] = 2;                                                 \
    goto name##_two (HOPS, a, b);                                             \
  }

SHUFFLE (odd_size, char, 3)
SHUFFLE (two_registers, int, 4)
SHUFFLE (floats, float, 3)
SHUFFLE (doubles, double, 4)
SHUFFLE (just_too_big, char, 17)
SHUFFLE (five_words, long, 5)

int
main (void)
{
  odd_size ();
  two_registers ();
  floats ();
  doubles ();
  just_too_big ();
  five_words ();
  CHECK (finished == 6);
  return 0;
}
