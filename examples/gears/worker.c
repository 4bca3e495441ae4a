/* A worker makes random requests, and checks the tree after each.  */

#include <stdio.h>
#include <stdlib.h>

#include "tree.h"

static void
require (struct Context *context, bool condition, const char *fault)
{
  const struct Worker *worker = &context->data[Worker]->worker;
  if (condition)
    return;
  printf ("worker %d, operation %ld: %s\n", worker->number, worker->done,
          fault);
  exit (EXIT_FAILURE);
}

static int
random_below (struct Worker *worker, int limit)
{
  worker->seed = worker->seed * 6364136223846793005 + 1442695040888963407;
  return (worker->seed >> 33) % limit;
}

/* Check the subtree at NODE, whose keys lie in [LOW, HIGH).  Add its size to
 *SIZE, and return the number of black nodes on each path.  */
static int
check_subtree (struct Context *context, const struct node *node, int low,
               int high, int *size)
{
  if (!node)
    return 0;
  const int *values = context->data[Worker]->worker.expected.values;
  require (low <= node->key && node->key < high, "keys out of order");
  require (node->value == values[node->key], "wrong value");
  require (!node->red || (node->parent && !node->parent->red),
           "misplaced red node");
  ++*size;

  int left = check_subtree (node->child[0], low, node->key, size);
  int right = check_subtree (node->child[1], node->key + 1, high, size);
  require (left == right, "unbalanced");
  return left + !node->red;
}

__code
choose (struct Worker *worker, struct Request *request, struct Cursor *cursor)
{
  static const enum Code operations[] = { Put, Erase, Reply };
  if (worker->done == worker->operations)
    goto finish ();

  request->operation = operations[random_below (worker, 3)];
  request->key = random_below (worker, KEYS);
  request->value = 1 + random_below (worker, 1000);
  request->next = Compare;
  *cursor = (struct Cursor){ NULL, 0 };
  goto search ();
}

__code
compare (struct Worker *worker, struct Request *request, struct Tree *tree)
{
  struct reference *expected = &worker->expected;
  require (request->answer == expected->values[request->key], "wrong answer");
  if (request->operation != Reply)
    reference_set (expected, request->key,
                   request->operation == Put ? request->value : ABSENT);

  int size = 0;
  check_subtree (tree->root, 0, KEYS, &size);
  require (size == expected->size, "wrong size");
  worker->done++;
  goto choose ();
}

static void
free_subtree (struct node *node)
{
  if (!node)
    return;
  free_subtree (node->child[0]);
  free_subtree (node->child[1]);
  free (node);
}

/* With no goto, this ends the chain.  */
__code
finish (struct Worker *worker, struct Tree *tree)
{
  printf ("worker %d: %ld operations leave %d keys\n", worker->number,
          worker->done, worker->expected.size);
  free_subtree (tree->root);
}
