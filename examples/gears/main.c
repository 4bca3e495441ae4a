/* Start one worker for each argument, which is its number of operations.  */

#include <stdio.h>
#include <stdlib.h>

#include "context.h"

/* No file declares or defines these stubs.  */
static __code (*const stubs[CODE_COUNT]) (struct Context *) = {
  [Choose] = choose_stub,
  [Compare] = compare_stub,
  [Finish] = finish_stub,
  [Search] = search_stub,
  [Reply] = reply_stub,
  [Put] = put_stub,
  [C_fix_red_parent] = fix_red_parent_stub,
  [Erase] = erase_stub,
  [C_fix_short_side] = fix_short_side_stub,
};

enum
{
  MAX_WORKERS = 16
};

int
main (int argc, char **argv)
{
  static struct Context contexts[MAX_WORKERS];
  static union Data data[MAX_WORKERS][DATA_COUNT];

  int count = argc - 1;
  if (count < 1 || count > MAX_WORKERS)
    {
      fprintf (stderr, "usage: %s OPERATIONS...\n", argv[0]);
      return EXIT_FAILURE;
    }

  for (int i = 0; i < count; i++)
    {
      contexts[i].code = stubs;
      for (int j = 0; j < DATA_COUNT; j++)
        contexts[i].data[j] = &data[i][j];
      data[i][Worker].worker = (struct Worker){
        .number = i + 1, .operations = labs (atol (argv[i + 1])), .seed = i
      };
    }
  run_all (contexts, count, Choose);
  return EXIT_SUCCESS;
}
