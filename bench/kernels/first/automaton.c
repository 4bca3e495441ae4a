/* Count the matches of [a-z]+@[a-z]+\.(com|org) in a text, with one step
   for each state of the automaton.  */

#define STATE(X) X (const char *, p) X (long, matches) X (long *, total)
#define STEPS(X)                                                              \
  X (outside) X (user) X (at) X (host) X (dot) X (dot_c) X (dot_co)           \
  X (dot_o) X (dot_or)
#include "steps.h"

#define SHIFT(state) JUMP (state, p + 1, matches, total)
#define LETTER (*p >= 'a' && *p <= 'z')

/* Where a state goes when the text so far ends in letters, and the character
   does not take the match any further.  */
#define AFTER_LETTERS                                                         \
  if (LETTER)                                                                 \
    SHIFT (user);                                                             \
  if (*p == '@')                                                              \
    SHIFT (at);                                                               \
  JUMP (outside, p, matches, total)

static void
scan (const char *text, long *count) BEGIN_STEPS
{
  FIRST_STEP (outside, text, 0, count);
}

STEP (dot_co)
{
  if (*p == 'm')
    JUMP (outside, p + 1, matches + 1, total);
  AFTER_LETTERS;
}

STEP (dot_or)
{
  if (*p == 'g')
    JUMP (outside, p + 1, matches + 1, total);
  AFTER_LETTERS;
}

STEP (dot_c)
{
  if (*p == 'o')
    SHIFT (dot_co);
  AFTER_LETTERS;
}

STEP (dot_o)
{
  if (*p == 'r')
    SHIFT (dot_or);
  AFTER_LETTERS;
}

STEP (dot)
{
  if (*p == 'c')
    SHIFT (dot_c);
  if (*p == 'o')
    SHIFT (dot_o);
  JUMP (outside, p, matches, total);
}

STEP (host)
{
  if (LETTER)
    SHIFT (host);
  if (*p == '.')
    SHIFT (dot);
  AFTER_LETTERS;
}

STEP (at)
{
  if (LETTER)
    SHIFT (host);
  JUMP (outside, p, matches, total);
}

STEP (user) { AFTER_LETTERS; }

STEP (outside)
{
  if (LETTER)
    SHIFT (user);
  if (*p)
    SHIFT (outside);
  *total += matches;
  return;
}

END_STEPS

void
run (long size, uint64_t seed)
{
  static const char *const words[] = { "mail ",
                                       "to ",
                                       "the ",
                                       "office, ",
                                       "root@example.com ",
                                       "12:30 ",
                                       "info@example.org\n",
                                       "me@home ",
                                       "example.com ",
                                       "a@b.cc ",
                                       "continuation ",
                                       "@ ",
                                       "x@y.orb ",
                                       "Subject: " };
  const char *text
      = random_text (1 << 16, words, sizeof words / sizeof *words, seed);
  long total = 0;
  for (long i = 0; i < size; i++)
    scan (text, &total);
  report (total);
}
