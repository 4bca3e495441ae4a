/* An interpreter whose every entry is known, with ten integer registers.  */

#include "check.h"

#define STATE                                                                 \
  const unsigned char *pc, long a, long b, long c, long d, long e, long f,    \
      long g, long h, long laps
#define REGISTERS a, b, c, d, e, f, g, h, laps
#define NEXT goto table[*pc] (pc + 1, REGISTERS)

typedef __code long handler (STATE);
static handler add, rotate, helper, widen, swap, negate, again, stop;
static handler *const table[] = { add, rotate, helper, widen, swap, negate, again, stop };

static __code long add (STATE) { a += b; NEXT; }
static __code long rotate (STATE) { goto table[*pc] (pc + 1, b, c, d, e, f, g, h, a, laps); }
static __code long helper (STATE) { AT_HELPER; h += unknown (1); NEXT; }
static __code long swap (STATE) { long t = a; a = h; h = t; NEXT; }
static __code long negate (STATE) { c = -c; NEXT; }
static __code long again (STATE) { if (--laps) pc -= 7; NEXT; }

static __code long
stop (STATE)
{
  return pc[-1] + laps + a + 2 * b + 3 * c + 4 * d + 5 * e + 6 * f + 7 * g + 8 * h;
}

struct many { long v[12]; };

static __attribute__ ((noinline)) __code long
wide (struct many m, STATE)
{
  escape (&m);
  d += m.v[11];
  NEXT;
}

static __code long widen (STATE) { goto wide ((struct many){ .v[11] = 3 }, pc, REGISTERS); }

static const unsigned char program[] = { 0, 1, 2, 3, 4, 5, 6, 7 };

static OPAQUE long
interpret (const unsigned char *pc, long laps)
{
  goto table[*pc] (pc + 1, 1, 2, 3, 4, 5, 6, 7, 8, laps);
}

/* What that gives, for up to 40 LAPS.  */
static __attribute__ ((unused)) long
expected (long laps)
{
  long r[8] = { 1, 2, 3, 4, 5, 6, 7, 8 }, sum = 7;
  while (laps--)
    {
      long first = r[0] + r[1];
      memmove (r, r + 1, 7 * sizeof *r);
      r[7] = r[0];
      r[0] = first + 1;
      r[3] += 3;
      r[2] = -r[2];
    }
  for (int i = 0; i < 8; i++)
    sum += (i + 1) * r[i];
  return sum;
}
