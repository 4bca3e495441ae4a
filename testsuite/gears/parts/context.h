/* The context of the Gears tests.  Each test defines enum Code first.  */

#include "check.h"

enum
{
  Stack,
  D_Size,
  Node,
  D_Queue,
  Limit,
  DATA_COUNT
};

union Data
{
  struct Stack
  {
    long depth, items[8];
  } stack;
  int size;
  struct Node
  {
    long key;
  } node;
  struct Queue
  {
    long length;
  } waiting;
  struct
  {
    long padding, limit;
  };
};

struct Context
{
  __code (**code) (struct Context *);
  union Data **data;
  long transitions;
};

/* A context with zeroed data and the stubs in CODE.  */
static inline struct Context *
new_context (__code (**code) (struct Context *))
{
  static union Data data[DATA_COUNT], *table[DATA_COUNT];
  static struct Context context;
  for (int i = 0; i < DATA_COUNT; i++)
    table[i] = &data[i];
  context = (struct Context){ code, table, 0 };
  return &context;
}
