/* A decoder for HTTP's chunked transfer coding that takes its input in pieces
   of any size, as it comes from a network.

     gcc -fplugin=build/cbc.so -O2 examples/chunked.c -o chunked
     printf '3\r\nCon\r\n9\r\ntinuation\r\n0\r\n\r\n' | ./chunked 2

   The argument is the most bytes to read at a time.

   Each state is a segment.  One that runs out of input stores itself in the
   parser and ends the chain, and the next piece starts from there.  There is
   no enumeration of states, and no switch to find the way back in.  */

#include <ctype.h>
#include <err.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

struct parser;

/* A state gets the unread input, from P to END.  */
#define INPUT                                                                 \
  const unsigned char *p, const unsigned char *end, struct parser *parser
typedef __code state (INPUT);

struct parser
{
  state *resume;     /* Null once the message is complete or invalid.  */
  state *after_line; /* Where `line_end' goes on to.  */
  size_t size;       /* Of the rest of this chunk.  */
  size_t unread;     /* Bytes of the last piece that were left over.  */
  const char *error;
  FILE *body;
};

static state size_digits, chunk_data, trailer;

/* Wait in the state SELF until there is a byte to read.  */
#define AWAIT_INPUT(self)                                                     \
  if (p == end)                                                               \
  goto suspend (self, parser)

static __code
suspend (state *self, struct parser *parser)
{
  parser->resume = self;
}

static __code
stop (const char *error, INPUT)
{
  parser->error = error;
  parser->unread = end - p;
  parser->resume = NULL;
}

static __code
complete (INPUT)
{
  goto stop (NULL, p, end, parser);
}

/* The next three states are a subroutine that all kinds of line share.  Its
   return address is AFTER_LINE, which survives a suspension as no C stack
   frame would.  */
static __code
line_feed (INPUT)
{
  AWAIT_INPUT (line_feed);
  if (*p != '\n')
    goto stop ("expected a line feed", p, end, parser);
  goto parser->after_line (p + 1, end, parser);
}

static __code
line_end (INPUT)
{
  AWAIT_INPUT (line_end);
  if (*p != '\r')
    goto stop ("expected a carriage return", p, end, parser);
  goto line_feed (p + 1, end, parser);
}

static __code
skip_line (INPUT)
{
  AWAIT_INPUT (skip_line);
  if (*p == '\r' || *p == '\n')
    goto line_end (p, end, parser);
  goto skip_line (p + 1, end, parser);
}

/* A chunk is its size in hexadecimal, perhaps extensions after a semicolon, a
   line end, its data and a line end.  */
static __code
chunk (INPUT)
{
  AWAIT_INPUT (chunk);
  if (!isxdigit (*p))
    goto stop ("expected a chunk size", p, end, parser);
  goto size_digits (p, end, parser);
}

static __code
size_digits (INPUT)
{
  AWAIT_INPUT (size_digits);
  if (isxdigit (*p))
    {
      if (parser->size > SSIZE_MAX / 16)
        goto stop ("chunk too large", p, end, parser);
      parser->size = parser->size * 16
                     + (isdigit (*p) ? *p - '0' : tolower (*p) - 'a' + 10);
      goto size_digits (p + 1, end, parser);
    }
  parser->after_line = parser->size ? chunk_data : trailer;
  goto (*p == ';' ? skip_line : line_end) (p, end, parser);
}

static __code
chunk_data (INPUT)
{
  size_t available = end - p;
  size_t count = available < parser->size ? available : parser->size;
  fwrite (p, 1, count, parser->body);
  parser->size -= count;
  if (parser->size)
    goto suspend (chunk_data, parser);
  parser->after_line = chunk;
  goto line_end (p + count, end, parser);
}

/* After the chunk of size zero come header lines, up to an empty one.  */
static __code
trailer (INPUT)
{
  AWAIT_INPUT (trailer);
  parser->after_line = *p == '\r' ? complete : trailer;
  goto skip_line (p, end, parser);
}

int
main (int argc, char **argv)
{
  unsigned char piece[4096];
  size_t limit = argc > 1 ? strtoul (argv[1], NULL, 10) : sizeof piece;
  if (limit < 1 || limit > sizeof piece)
    errx (2, "the piece size must be from 1 to %zu", sizeof piece);

  struct parser parser = { .resume = chunk, .body = stdout };
  size_t offset = 0;
  while (parser.resume)
    {
      ssize_t count = read (STDIN_FILENO, piece, limit);
      if (count < 0)
        err (2, "read");
      if (count == 0)
        errx (1, "byte %zu: the message is cut short", offset);
      /* A call to a segment returns when its chain ends.  */
      parser.resume (piece, piece + count, &parser);
      offset += count;
    }
  if (parser.error)
    errx (1, "byte %zu: %s", offset - parser.unread, parser.error);
  return 0;
}
