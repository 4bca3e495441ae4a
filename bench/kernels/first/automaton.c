/* Count the matches of [a-z]+@[a-z]+\.(com|org) in a text, with one segment
   for each state of the automaton.  */

#include "segment.h"

#define STATE(name)                                                           \
  LINKAGE SEGMENT name (const char *p, long matches, long *total)
#define SHIFT(state) GOTO state (p + 1, matches, total)
#define LETTER (*p >= 'a' && *p <= 'z')

STATE (outside);
STATE (user);
STATE (at);

/* Where a state goes when the text so far ends in letters, and the character
   does not take the match any further.  */
#define AFTER_LETTERS                                                         \
  if (LETTER)                                                                 \
    SHIFT (user);                                                             \
  if (*p == '@')                                                              \
    SHIFT (at);                                                               \
  GOTO outside (p, matches, total)

STATE (dot_co)
{
  if (*p == 'm')
    GOTO outside (p + 1, matches + 1, total);
  AFTER_LETTERS;
}

STATE (dot_or)
{
  if (*p == 'g')
    GOTO outside (p + 1, matches + 1, total);
  AFTER_LETTERS;
}

STATE (dot_c)
{
  if (*p == 'o')
    SHIFT (dot_co);
  AFTER_LETTERS;
}

STATE (dot_o)
{
  if (*p == 'r')
    SHIFT (dot_or);
  AFTER_LETTERS;
}

STATE (dot)
{
  if (*p == 'c')
    SHIFT (dot_c);
  if (*p == 'o')
    SHIFT (dot_o);
  GOTO outside (p, matches, total);
}

STATE (host)
{
  if (LETTER)
    SHIFT (host);
  if (*p == '.')
    SHIFT (dot);
  AFTER_LETTERS;
}

STATE (at)
{
  if (LETTER)
    SHIFT (host);
  GOTO outside (p, matches, total);
}

STATE (user) { AFTER_LETTERS; }

STATE (outside)
{
  if (LETTER)
    SHIFT (user);
  if (*p)
    SHIFT (outside);
  *total += matches;
}

static void
scan (const char *text, long *total)
{
  START outside (text, 0, total);
}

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
