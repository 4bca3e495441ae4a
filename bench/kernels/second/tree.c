/* Hash a binary tree in continuation-passing style.  Each kind of frame has
   its own type and size, and links to its caller's.  */

struct node;
struct frame;
#define STATE(X)                                                              \
  X (const struct node *, node) X (uint64_t, hash)                            \
  X (struct frame *, frame)
#define STEPS(X) X (walk) X (after_left) X (after_right) X (after_root)
#define STORED(X) X (after_left) X (after_right) X (after_root)
#include "steps.h"

struct node
{
  const struct node *left, *right;
  uint64_t key;
};

struct frame
{
  step_t resume;
  struct frame *caller;
  /* Where the next frame goes.  */
  void *end;
};

struct left_frame
{
  struct frame base;
  const struct node *node;
};

struct root_frame
{
  struct frame base;
  const struct node *root;
  long remaining;
};

static const struct node *
random_tree (unsigned count, uint64_t *seed)
{
  if (count == 0)
    return NULL;
  struct node *node = allocate (sizeof *node);
  unsigned left = random_below (seed, count);
  node->key = *seed;
  node->left = random_tree (left, seed);
  node->right = random_tree (count - 1 - left, seed);
  return node;
}

void
run (long size, uint64_t seed) BEGIN_STEPS
{
  enum
  {
    NODES = 200
  };
  struct root_frame *root
      = allocate (sizeof *root + NODES * sizeof (struct left_frame));
  *root = (struct root_frame){ { ADDRESS (after_root), NULL, root + 1 },
                               random_tree (NODES, &seed),
                               size };
  FIRST_STEP (after_root, NULL, seed, &root->base);
}

STEP (walk)
{
  if (!node)
    RESUME (frame->resume, node, hash, frame);
  struct left_frame *pushed = frame->end;
  *pushed = (struct left_frame){ { ADDRESS (after_left), frame, pushed + 1 },
                                 node };
  JUMP (walk, node->left, hash, &pushed->base);
}

STEP (after_right)
{
  RESUME (frame->caller->resume, node, hash ^ hash >> 9, frame->caller);
}

STEP (after_left)
{
  node = ((struct left_frame *)frame)->node;
  frame->resume = ADDRESS (after_right);
  frame->end = frame + 1;
  JUMP (walk, node->right, mix (hash, node->key), frame);
}

STEP (after_root)
{
  struct root_frame *root = (struct root_frame *)frame;
  if (root->remaining-- > 0)
    JUMP (walk, root->root, hash, frame);
  report (hash);
  return;
}

END_STEPS
