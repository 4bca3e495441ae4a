/* Compile a regular expression to CbC, with one segment for each state of its
   deterministic automaton.  grep.c includes the result.

   A state is the set of positions that the text so far can have reached.  For
   ab+c, the state after "ab" comes out as

     static __code
     state_3 (const unsigned char *p, struct search *search)
     {
       switch (*p)
         {
         case 97 ... 97: goto state_2 (p + 1, search);
         case 98 ... 98: goto state_3 (p + 1, search);
         case 99 ... 99: goto matched (p, search);
         default: goto scan (p + 1, search);
         }
     }

   With --labels, the result is plain C to compare that with: a macro STATES, in
   which each state is a label.  */

#include "regex.h"

#include <err.h>
#include <stdio.h>
#include <string.h>

enum
{
  MAX_STATES = 2000
};

/* Where a byte can lead: out of the automaton, or to a state's number.  */
enum
{
  SCAN = -2,
  MATCHED,
  MID_LINE,
  LINE_START
};

struct automaton
{
  struct regex regex;
  bool filtered, labels;
  int count;
  positions states[MAX_STATES];
};

/* Add to SET what it reaches through ANCHORS, which read no text.  */
static positions
pass_anchors (const struct regex *regex, positions set, positions anchors)
{
  for (int i = 0; i < regex->count; i++)
    set |= successors (regex, set) & anchors;
  return set;
}

static int
find_or_add_state (struct automaton *a, positions set)
{
  for (int state = 0; state < a->count; state++)
    if (a->states[state] == set && state != LINE_START)
      return state;
  if (a->count == MAX_STATES)
    errx (2, "more than %d states", MAX_STATES);
  a->states[a->count] = set;
  return a->count++;
}

static int
transition (struct automaton *a, int state, int byte)
{
  const struct regex *regex = &a->regex;
  positions set = a->states[state];
  if (byte == '\n')
    {
      positions anchors = regex->reading[LINE_END];
      if (state == LINE_START)
        anchors |= regex->reading[LINE_BEGIN];
      return pass_anchors (regex, set, anchors) & regex->accepting ? MATCHED
                                                                   : SCAN;
    }

  /* A match may start anywhere, so position 0 is in every state.  */
  positions next
      = POSITION (0) | (successors (regex, set) & regex->reading[byte]);
  if ((set | next) & regex->accepting)
    return MATCHED;
  if (a->filtered && !regex->reading[byte])
    return SCAN;
  return find_or_add_state (a, next);
}

static void
print_goto (const struct automaton *a, int target)
{
  char name[32];
  snprintf (name, sizeof name, "state_%d", target);
  const char *next = target == MATCHED ? "matched"
                     : target == SCAN  ? "scan"
                                       : name;
  if (a->labels)
    printf ("%sgoto %s; \\\n", target == MATCHED ? "" : "p++; ", next);
  else
    printf ("goto %s (%s, search);\n", next, target == MATCHED ? "p" : "p + 1");
}

/* No prototypes are needed: a goto may name a segment that comes later.  */
static void
print_state (struct automaton *a, int state)
{
  if (a->labels)
    printf ("state_%d: switch (*p) { \\\n", state);
  else
    printf ("\nstatic __code\n"
            "state_%d (const unsigned char *p, struct search *search)\n"
            "{\n  switch (*p)\n    {\n",
            state);
  int otherwise = transition (a, state, 0);
  for (int low = 1, high; low < 256; low = high + 1)
    {
      int target = transition (a, state, low);
      for (high = low;
           high < 255 && transition (a, state, high + 1) == target;)
        high++;
      if (target != otherwise)
        {
          printf ("    case %d ... %d: ", low, high);
          print_goto (a, target);
        }
    }
  printf ("    default: ");
  print_goto (a, otherwise);
  puts (a->labels ? "    } \\" : "    }\n}");
}

int
main (int argc, char **argv)
{
  static struct automaton a = { .count = 2 };
  a.labels = argc == 3 && !strcmp (argv[1], "--labels");
  if (argc != 2 + a.labels)
    errx (2, "usage: %s [--labels] EXPRESSION > automaton.h", argv[0]);

  a.regex = parse_regex (argv[argc - 1]);
  a.filtered = print_filter (&a.regex);
  a.states[MID_LINE] = POSITION (0);
  a.states[LINE_START]
      = pass_anchors (&a.regex, POSITION (0), a.regex.reading[LINE_BEGIN]);

  if (a.labels)
    puts ("#define STATES \\");
  /* Printing a state discovers those that it goes to.  */
  for (int state = 0; state < a.count; state++)
    print_state (&a, state);
  putchar ('\n');
  if (fclose (stdout))
    err (2, "standard output");
  return 0;
}
