/* A lexer for C-like text.  Its first state dispatches with a switch.  */

#define STATE(X)                                                              \
  X (const char *, p) X (uint64_t, token) X (uint64_t, hash)                  \
  X (uint64_t *, result)
#define STEPS(X)                                                              \
  X (start) X (identifier) X (number) X (fraction) X (string) X (comment)     \
  X (slash) X (sign)
#include "steps.h"

#define SHIFT(state, token) JUMP (state, p + 1, token, hash, result)
#define EMIT(next, token) JUMP (start, next, 0, mix (hash, token), result)
#define DIGIT (*p >= '0' && *p <= '9')

static void
lex (const char *text, uint64_t *total) BEGIN_STEPS
{
  FIRST_STEP (start, text, 0, *total, total);
}

STEP (identifier)
{
  if ((*p >= 'a' && *p <= 'z') || DIGIT || *p == '_')
    SHIFT (identifier, token * 33 + *p);
  EMIT (p, token);
}

STEP (fraction)
{
  if (DIGIT)
    SHIFT (fraction, token * 10 + *p - '0');
  EMIT (p, -token);
}

STEP (number)
{
  if (DIGIT)
    SHIFT (number, token * 10 + *p - '0');
  if (*p == '.')
    SHIFT (fraction, token);
  EMIT (p, token);
}

STEP (string)
{
  if (*p == '"')
    EMIT (p + 1, token);
  if (*p == '\\')
    p++;
  SHIFT (string, token + *p);
}

STEP (comment)
{
  if (*p == '\n')
    SHIFT (start, 0);
  SHIFT (comment, 0);
}

STEP (slash)
{
  if (*p == '/')
    SHIFT (comment, 0);
  EMIT (p, '/');
}

STEP (sign)
{
  if (*p == '=')
    EMIT (p + 1, token << 8);
  EMIT (p, token);
}

STEP (start)
{
  switch (*p)
    {
    case 'a' ... 'z':
      SHIFT (identifier, *p);
    case '0' ... '9':
      SHIFT (number, *p - '0');
    case '"':
      SHIFT (string, 0);
    case '/':
      SHIFT (slash, 0);
    case '+':
    case '-':
    case '<':
    case '=':
      SHIFT (sign, *p);
    case ' ':
    case '\n':
      SHIFT (start, 0);
    case '\0':
      *result = hash;
      return;
    default:
      EMIT (p + 1, *p);
    }
}

END_STEPS

void
run (long size, uint64_t seed)
{
  static const char *const phrases[] = { "for (i = 0; i < count; i += 2)\n",
                                         "total_2 = total_2 / 3.25;\n",
                                         "// one more\n",
                                         "puts (\"say \\\"hello\\\"\");\n",
                                         "if (x[j] <= 1024) ",
                                         "return a - b;\n",
                                         "{ ",
                                         "}\n" };
  const char *text
      = random_text (1 << 15, phrases, sizeof phrases / sizeof *phrases, seed);
  for (long i = 0; i < size; i++)
    lex (text, &seed);
  report (seed);
}
