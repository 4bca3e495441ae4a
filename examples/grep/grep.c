/* A grep for one regular expression, which is compiled in.

     cd examples/grep
     gcc -O2 compile.c filter.c regex.c -o compile
     ./compile '[a-z]+@[a-z]+\.(com|org)' > automaton.h
     gcc -fplugin=../../build/cbc.so -O2 grep.c -o grep
     ./grep [FILE]

   It prints the lines that `LC_ALL=C grep -a -E' prints.  Expressions have
   | * + ? ( ) . [ ] ^ $ and backslash before a special character.

   The search is one chain of segments.  `scan' skips text that cannot match,
   the automaton's states read the rest, and `matched' prints a line.  The
   current state is in no variable: it is the segment that is running.

   After `./compile --labels', this file is plain C and needs no plugin.  The
   benchmark compares the two.  */

#define _GNU_SOURCE
#include <err.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef unsigned char vector __attribute__ ((vector_size (16)));

enum
{
  FIRST_CAPACITY = 64 * 1024,
  STRIDE = 2 * sizeof (vector),
  /* `scan' reads past the end of the text.  */
  PADDING = 2 * STRIDE
};

/* The buffer holds a newline, whole lines up to END, and then the start of a
   line up to FILLED.  The states therefore need no test for its end.  */
struct search
{
  unsigned char *buffer, *end, *filled;
  size_t capacity;
  int file;
  bool at_end_of_file, found;
};

/* Mark which of the bytes at P are between LOW and HIGH.  */
static inline vector
within (const unsigned char *p, unsigned char low, unsigned char high)
{
  vector bytes;
  memcpy (&bytes, p, sizeof bytes);
  if (low == high)
    return (vector)(bytes == low);
  return (vector)(bytes - low <= (unsigned char)(high - low));
}

static inline bool
any (vector marks)
{
  unsigned long long halves[2];
  memcpy (halves, &marks, sizeof halves);
  return halves[0] | halves[1];
}

/* It defines the states, and
     candidates (p)  marks the places at P that may be inside a match
     in_pattern (c)  says whether a match can contain the byte C.  */
#include "automaton.h"

/* Find the next candidate, and return a place early enough for the automaton
   to see the whole of a match around it, or null at the end of the lines.  */
static inline const unsigned char *
next_start (const unsigned char *p, const struct search *search)
{
  for (; p < search->end; p += STRIDE)
    {
      vector left = candidates (p), right = candidates (p + sizeof left);
      if (!any (left | right))
        continue;

      vector marks[] = { left, right };
      p += (char *)memchr (marks, 255, sizeof marks) - (char *)marks;
      if (p >= search->end)
        break;
      while (in_pattern (p[-1]))
        p--;
      return p;
    }
  return NULL;
}

/* Print the line that P is in, and return the next.  */
static const unsigned char *
print_line (const unsigned char *p, struct search *search)
{
  const unsigned char *line
      = memrchr (search->buffer, '\n', p - search->buffer);
  const unsigned char *newline = memchr (p, '\n', search->end - p);
  fwrite_unlocked (line + 1, 1, newline - line, stdout);
  search->found = true;
  return newline + 1;
}

/* Move the unfinished line to the front of a buffer that it at most half
   fills.  */
static void
make_room (struct search *search)
{
  size_t kept = search->filled - search->end;
  if (kept && search->end != search->buffer + 1)
    memmove (search->buffer + 1, search->end, kept);
  if (kept >= search->capacity / 2)
    {
      search->capacity
          = search->capacity ? 2 * search->capacity : FIRST_CAPACITY;
      search->buffer
          = realloc (search->buffer, 1 + search->capacity + PADDING);
      if (!search->buffer)
        err (2, "line buffer");
      memset (search->buffer + 1 + kept, 0, search->capacity + PADDING - kept);
      search->buffer[0] = '\n';
    }
  search->end = search->buffer + 1;
  search->filled = search->end + kept;
}

/* Read more lines, unless the file has ended.  */
static bool
read_lines (struct search *search)
{
  if (search->at_end_of_file)
    return false;
  make_room (search);

  size_t kept = search->filled - search->end;
  ssize_t count = read (search->file, search->filled, search->capacity - kept);
  if (count < 0)
    err (2, "read");
  search->at_end_of_file = count == 0;
  if (count == 0 && kept)
    search->filled[count++] = '\n';

  unsigned char *newline = memrchr (search->filled, '\n', count);
  if (newline)
    search->end = newline + 1;
  search->filled += count;
  return true;
}

#ifndef STATES

static __code
scan (const unsigned char *p, struct search *search)
{
  p = next_start (p, search);
  if (!p)
    goto refill (search);
  if (p[-1] == '\n')
    goto state_1 (p, search);
  goto state_0 (p, search);
}

static __code
matched (const unsigned char *p, struct search *search)
{
  goto scan (print_line (p, search), search);
}

/* When there are no more lines, the chain ends.  */
static __code
refill (struct search *search)
{
  if (read_lines (search))
    goto scan (search->buffer + 1, search);
}

#else

/* The same search in one function.  */
static void
refill (struct search *search)
{
  while (read_lines (search))
    {
      const unsigned char *p = search->buffer + 1;
    scan:
      p = next_start (p, search);
      if (!p)
        continue;
      if (p[-1] == '\n')
        goto state_1;
      goto state_0;
      STATES
    matched:
      p = print_line (p, search);
      goto scan;
    }
}

#endif

int
main (int argc, char **argv)
{
  if (argc > 2)
    errx (2, "usage: %s [FILE]", argv[0]);
  struct search search = { .file = argc > 1 ? open (argv[1], O_RDONLY) : 0 };
  if (search.file < 0)
    err (2, "%s", argv[1]);

  refill (&search); /* A call to a segment returns when its chain ends.  */

  free (search.buffer);
  if (ferror (stdout) || fclose (stdout))
    err (2, "standard output");
  return !search.found;
}
