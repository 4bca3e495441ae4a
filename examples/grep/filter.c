/* Find a few adjacent bytes that every match contains, and print a test for
   them that looks at a whole vector of places at once.

   For Holmes|Watson that might be [HW][ao][lt].  The automaton then runs only
   around the places that pass.  */

#include "regex.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum
{
  MAX_WINDOW = 4
};

/* Rough costs, in cycles: of testing one byte against one range, of starting
   the automaton, and of running it on one byte.  */
static const double range_cost = 0.04, start_cost = 60, automaton_cost = 4;

/* Every match passes through one of each of these sets in a row.  */
struct window
{
  positions sets[MAX_WINDOW];
  int length;
  double cost;
};

/* A guess at the share of C in a text.  */
static double
frequency (int c)
{
  if (c == ' ')
    return 0.15;
  if (islower (c))
    return strchr ("etaoinshr", c) ? 0.06 : 0.012;
  return isprint (c) ? 0.002 : 0.0001;
}

/* Find the next range of bytes that SET reads, after *HIGH.  */
static bool
next_range (const struct regex *regex, positions set, int *low, int *high)
{
  for (*low = *high + 1; *low < 256; ++*low)
    if (regex->reading[*low] & set)
      {
        for (*high = *low; *high < 255 && regex->reading[*high + 1] & set;)
          ++*high;
        return true;
      }
  return false;
}

/* Whether every match passes through POSITION.  */
static bool
unavoidable (const struct regex *regex, positions position)
{
  positions reached = POSITION (0) & ~position;
  for (int i = 0; i < regex->count; i++)
    reached |= successors (regex, reached) & ~position;
  return !(reached & regex->accepting);
}

/* Replace BEST by any cheaper window that starts with SET.  */
static void
try_windows (const struct regex *regex, positions set, struct window *best)
{
  positions readers = 0;
  for (int c = 0; c < 256; c++)
    readers |= regex->reading[c];

  struct window window = { .length = 0 };
  double passing = 1;
  int ranges = 0;
  while (window.length < MAX_WINDOW && !(set & ~readers))
    {
      double share = 0;
      for (int low, high = -1; next_range (regex, set, &low, &high); ranges++)
        for (int c = low; c <= high; c++)
          share += frequency (c);
      passing *= share;
      window.sets[window.length++] = set;
      window.cost = ranges * range_cost + passing * start_cost;
      if (window.cost < best->cost)
        *best = window;
      if (set & regex->accepting)
        break;
      set = successors (regex, set);
    }
}

/* A match that passes through a set and cannot end there passes through its
   successors too, so try those after each unavoidable position.  */
static struct window
best_window (const struct regex *regex)
{
  struct window best = { .cost = automaton_cost };
  for (int i = 0; i < regex->count; i++)
    {
      positions set = POSITION (i);
      if (!unavoidable (regex, set))
        continue;
      try_windows (regex, set, &best);
      while (!(set & regex->accepting))
        {
          set = successors (regex, set);
          try_windows (regex, set, &best);
        }
    }
  return best;
}

bool
print_filter (const struct regex *regex)
{
  printf ("static inline bool\nin_pattern (unsigned char c)\n{\n"
          "  static const bool table[256] = { ['\\n'] = false");
  for (int low, high = -1; next_range (regex, ~(positions)0, &low, &high);)
    printf (", [%d ... %d] = true", low, high);
  printf (" };\n  return table[c];\n}\n\n");

  struct window window = best_window (regex);
  printf ("static inline vector\ncandidates (const unsigned char *p)\n{\n"
          "  return %s",
          window.length ? "" : "within (p, 0, 255)");
  for (int i = 0; i < window.length; i++)
    {
      const char *separator = i ? "\n         & (" : "(";
      for (int low, high = -1; next_range (regex, window.sets[i], &low, &high);
           separator = " | ")
        printf ("%swithin (p + %d, %d, %d)", separator, i, low, high);
      printf (")");
    }
  printf (";\n}\n");
  return window.length > 0;
}
