/* A regular expression as a position automaton.

   Each character, class or anchor in the expression is a position.  A match
   is a path from position 0, which reads nothing, to an accepting one.  */

#ifndef REGEX_H
#define REGEX_H

#include <stdbool.h>
#include <stdint.h>

/* Positions read bytes, or these marks around each line.  */
enum
{
  LINE_BEGIN = 256,
  LINE_END,
  SYMBOLS
};

enum
{
  MAX_POSITIONS = 64
};

/* A set of positions, one bit each.  */
typedef uint64_t positions;
#define POSITION(i) ((positions)1 << (i))

struct regex
{
  int count;
  positions accepting;
  positions follow[MAX_POSITIONS]; /* What may come after each position.  */
  positions reading[SYMBOLS];      /* The positions that read each symbol.  */
};

/* Parse a POSIX extended regular expression, or exit with a message.  */
struct regex parse_regex (const char *text);

/* The positions that may come after any of SET.  */
positions successors (const struct regex *regex, positions set);

/* Print the functions `candidates' and `in_pattern', and return whether the
   first one rules anything out.  */
bool print_filter (const struct regex *regex);

#endif
