/* Add up the numbers of C's keywords in a text, with one step for each prefix
   of a keyword.  With -DTABLE, a loop looks each transition up instead.

   bench/trie.py writes the automaton: the list PREFIXES, their steps as
   PREFIX_STEPS, and the table.  */

#include "generated.h"

#include "driver.h"

#ifdef TABLE

static void
scan (const char *text, long *count)
{
  static const struct
  {
    uint8_t next, keyword;
  } transitions[][128] = TRANSITIONS;
  long sum = 0;
  for (size_t state = 0; *text; text++)
    {
      sum += transitions[state][(size_t)*text].keyword;
      state = transitions[state][(size_t)*text].next;
    }
  *count += sum;
}

#else

#define STATE(X) X (const char *, p) X (long, sum) X (long *, total)
#define STEPS(X) X (between) X (identifier) PREFIXES (X)
#include "steps.h"

#define SHIFT(state) JUMP (state, p + 1, sum, total)

/* What a state does if no keyword goes on with this character.  */
#define OTHERWISE(keyword)                                                    \
  if (*p >= 'a' && *p <= 'z')                                                 \
    SHIFT (identifier);                                                       \
  JUMP (between, p, sum + keyword, total)

static void
scan (const char *text, long *count) BEGIN_STEPS
{
  FIRST_STEP (between, text, 0, count);
}

STEP (between)
{
  if (*p >= 'a' && *p <= 'z')
    JUMP (prefix_, p, sum, total);
  if (*p)
    SHIFT (between);
  *total += sum;
  return;
}

STEP (identifier) { OTHERWISE (0); }

PREFIX_STEPS

END_STEPS

#endif

void
run (long size, uint64_t seed)
{
  static const char *const lines[]
      = { "for (unsigned int i = 0; i < count; i++) ",
          "static const char *name (void);\n",
          "if (size > sizeof (struct entry)) return 0;\n",
          "else continue;\n",
          "switch (sign) { case 1: break; default: goto done; }\n",
          "extern volatile double interval;\n",
          "do step (); while (longer);\n",
          "typedef union { float f; long l; } word;\n" };
  const char *text
      = random_text (1 << 15, lines, sizeof lines / sizeof *lines, seed);
  long total = 0;
  while (size-- > 0)
    scan (text, &total);
  report (total);
}
