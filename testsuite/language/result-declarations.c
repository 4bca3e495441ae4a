/* __code takes a result type however that is spelled.  Each segment here goes
   round HOPS times, which only a jump survives.  */

#include "check.h"

typedef unsigned long word;
typedef int (*callback) (int);
typedef __code word counter (long);
typedef __code long segment;
enum colour { RED, GREEN };
struct pair { int a, b; };

#define LOOP(name, value)                                                     \
  {                                                                           \
    __typeof__ (name) *volatile again = name;                                 \
    if (n)                                                                    \
      goto again (n - 1);                                                     \
    return value;                                                             \
  }
#define SEGMENT(T) __code T
#define SAME(x) x

static int twice (int n) { return 2 * n; }

static counter by_typedef;
static word by_typedef (long n) LOOP (by_typedef, 1)
static segment by_specifier (long n) LOOP (by_specifier, 2)
static __code word named (long n) LOOP (named, 3)
__code static unsigned short int scattered (long n) LOOP (scattered, 4)
static __code const char *text (long n) LOOP (text, "five")
static __code void *untyped (long n) LOOP (untyped, events)
static __code enum colour tagged (long n) LOOP (tagged, GREEN)
static __code struct pair record (long n) LOOP (record, ((struct pair){ 6, 7 }))
static __code callback function (long n) LOOP (function, twice)
static __code __typeof__ (&twice) computed (long n) LOOP (computed, twice)
static __code word (enclosed) (long n) LOOP (enclosed, 8)
static __code __attribute__ ((noinline)) word *pointer (long n) LOOP (pointer, 0)
static SEGMENT (int) by_macro (long n) LOOP (by_macro, 9)
static SAME (__code) SAME (int) in_pieces (long n) LOOP (in_pieces, 10)
#ifdef __SIZEOF_INT128__
__extension__ __attribute__ ((unused)) static __code __int128 huge (long n) LOOP (huge, 1)
#endif
static __code _Complex float imaginary (long n) LOOP (imaginary, 11)
static __code void nothing (long n) LOOP (nothing, )

/* A C function, whose frame stays, that returns a pointer to a segment.  */
static word is_set (long n) { return *(int *)n; }
static __code word (*pick (int which)) (long)
{
  if (which)
    return named;
  goto function_of (&which);
}
static counter *function_of (int *which) { return *which ? 0 : is_set; }

static __code word
apply (__code word (*k) (long), __code word l (long))
{
  goto ((__code word (*) (long))k) (l (0));
}

int
main (void)
{
  long n = unknown (HOPS);
  CHECK (by_typedef (n) == 1 && by_specifier (n) == 2 && named (n) == 3);
  CHECK (scattered (n) == 4 && !strcmp (text (n), "five"));
  CHECK (untyped (n) == events && tagged (n) == GREEN && record (n).b == 7);
  CHECK (function (n) (4) == 8 && computed (n) (5) == 10);
  CHECK (enclosed (n) == 8 && !pointer (n));
  CHECK (by_macro (n) == 9 && in_pieces (n) == 10);
  CHECK (imaginary (n) == 11);
  nothing (n);
  CHECK (pick (1) == named && pick (0) == is_set);
  CHECK (apply (enclosed, named) == 8);
  return 0;
}
