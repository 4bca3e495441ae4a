/* Parse a regular expression by recursive descent, and link its positions on
   the way (Glushkov's construction).  */

#include "regex.h"

#include <ctype.h>
#include <err.h>
#include <string.h>

struct parser
{
  const unsigned char *p;
  struct regex regex;
};

/* A subexpression: where its matches can start and end, and whether it
   matches the empty string.  */
struct fragment
{
  positions first, last;
  bool optional;
};

static struct fragment parse_alternatives (struct parser *);

positions
successors (const struct regex *regex, positions set)
{
  positions next = 0;
  for (int i = 0; i < regex->count; i++)
    if (set & POSITION (i))
      next |= regex->follow[i];
  return next;
}

static void
connect (struct regex *regex, positions from, positions to)
{
  for (int i = 0; i < regex->count; i++)
    if (from & POSITION (i))
      regex->follow[i] |= to;
}

static bool
consume (struct parser *parser, char c)
{
  if (*parser->p != c)
    return false;
  parser->p++;
  return true;
}

/* Add a position that reads the symbols marked in READS.  */
static struct fragment
add_position (struct regex *regex, const bool reads[SYMBOLS])
{
  if (regex->count == MAX_POSITIONS)
    errx (2, "more than %d characters and classes", MAX_POSITIONS - 1);
  positions position = POSITION (regex->count++);
  for (int symbol = 0; symbol < SYMBOLS; symbol++)
    if (reads[symbol] && symbol != '\n')
      regex->reading[symbol] |= position;
  return (struct fragment){ position, position, false };
}

/* Parse what follows a `['.  */
static void
parse_class (struct parser *parser, bool reads[SYMBOLS])
{
  bool negated = consume (parser, '^');
  memset (reads, negated, 256);
  do
    {
      const unsigned char *p = parser->p;
      if (!p[0])
        errx (2, "unmatched [");
      if (p[0] == '[' && p[1] && strchr (":.=", p[1]))
        errx (2, "named classes are not supported");
      bool range = p[1] == '-' && p[2] && p[2] != ']';
      int high = range ? p[2] : p[0];
      if (high < p[0])
        errx (2, "backward range");
      memset (reads + p[0], !negated, high - p[0] + 1);
      parser->p += range ? 3 : 1;
    }
  while (!consume (parser, ']'));
}

static struct fragment
parse_atom (struct parser *parser)
{
  if (consume (parser, '('))
    {
      struct fragment group = parse_alternatives (parser);
      if (!consume (parser, ')'))
        errx (2, "unmatched (");
      return group;
    }

  bool reads[SYMBOLS] = { false };
  int c = *parser->p++;
  switch (c)
    {
    case '[':
      parse_class (parser, reads);
      break;
    case '.':
      memset (reads, true, 256);
      break;
    case '^':
      reads[LINE_BEGIN] = true;
      break;
    case '$':
      reads[LINE_END] = true;
      break;
    case '*':
    case '+':
    case '?':
      errx (2, "nothing before %c", c);
    case '{':
      errx (2, "counted repetition is not supported");
    case '\\':
      c = *parser->p++;
      if (!ispunct (c) || strchr ("<>`'", c))
        errx (2, "unsupported escape");
      reads[c] = true;
      break;
    default:
      reads[c] = true;
    }
  return add_position (&parser->regex, reads);
}

static struct fragment
parse_repetition (struct parser *parser)
{
  struct fragment atom = parse_atom (parser);
  for (; *parser->p && strchr ("*+?", *parser->p); parser->p++)
    {
      if (*parser->p != '?')
        connect (&parser->regex, atom.last, atom.first);
      if (*parser->p != '+')
        atom.optional = true;
    }
  return atom;
}

static struct fragment
parse_sequence (struct parser *parser)
{
  struct fragment all = { 0, 0, true };
  while (*parser->p && *parser->p != '|' && *parser->p != ')')
    {
      struct fragment next = parse_repetition (parser);
      connect (&parser->regex, all.last, next.first);
      all.first |= all.optional ? next.first : 0;
      all.last = next.last | (next.optional ? all.last : 0);
      all.optional &= next.optional;
    }
  return all;
}

static struct fragment
parse_alternatives (struct parser *parser)
{
  struct fragment all = parse_sequence (parser);
  while (consume (parser, '|'))
    {
      struct fragment next = parse_sequence (parser);
      all.first |= next.first;
      all.last |= next.last;
      all.optional |= next.optional;
    }
  return all;
}

struct regex
parse_regex (const char *text)
{
  if (strchr (text, '\n'))
    errx (2, "newline in the expression");
  struct parser parser = { (const unsigned char *)text, { .count = 1 } };
  struct fragment all = parse_alternatives (&parser);
  if (*parser.p)
    errx (2, "unmatched )");
  parser.regex.follow[0] = all.first;
  parser.regex.accepting = all.last | (all.optional ? POSITION (0) : 0);
  return parser.regex;
}
