/* The main program of every kernel: PROGRAM SIZE SEED.  */

#include "driver.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void
report (uint64_t result)
{
  printf ("%" PRIu64 "\n", result);
}

void *
allocate (size_t size)
{
  void *memory = calloc (1, size);
  if (!memory)
    {
      perror ("calloc");
      exit (1);
    }
  return memory;
}

unsigned
random_below (uint64_t *seed, unsigned limit)
{
  *seed = *seed * 6364136223846793005u + 1442695040888963407u;
  return (*seed >> 33) % limit;
}

const char *
random_text (size_t size, const char *const *words, unsigned count,
             uint64_t seed)
{
  char *text = allocate (size + 1);
  for (char *end = text;;)
    {
      const char *word = words[random_below (&seed, count)];
      if (end - text + strlen (word) > size)
        return text;
      end = stpcpy (end, word);
    }
}

int
main (int argc, char **argv)
{
  if (argc != 3)
    {
      fprintf (stderr, "usage: %s SIZE SEED\n", argv[0]);
      return 2;
    }
  run (atol (argv[1]), strtoull (argv[2], NULL, 10));
  return 0;
}
