/* Hash a binary tree in continuation-passing style.  Each kind of frame has
   its own type and size, and links to its caller's.  */

#include "segment.h"

struct node
{
  const struct node *left, *right;
  uint64_t key;
};

struct frame
{
  SEGMENT (*resume) (const struct node *, uint64_t, struct frame *);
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

#define WALK(name)                                                            \
  LINKAGE SEGMENT name (const struct node *node, uint64_t hash,               \
                        struct frame *frame)

WALK (after_left);

WALK (walk)
{
  if (!node)
    GOTO frame->resume (node, hash, frame);
  struct left_frame *pushed = frame->end;
  *pushed = (struct left_frame){ { after_left, frame, pushed + 1 }, node };
  GOTO walk (node->left, hash, &pushed->base);
}

WALK (after_right)
{
  GOTO frame->caller->resume (node, hash ^ hash >> 9, frame->caller);
}

WALK (after_left)
{
  node = ((struct left_frame *)frame)->node;
  frame->resume = after_right;
  frame->end = frame + 1;
  GOTO walk (node->right, mix (hash, node->key), frame);
}

WALK (after_root)
{
  struct root_frame *root = (struct root_frame *)frame;
  if (root->remaining-- > 0)
    GOTO walk (root->root, hash, frame);
  report (hash);
}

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
run (long size, uint64_t seed)
{
  enum
  {
    NODES = 200
  };
  struct root_frame *root
      = allocate (sizeof *root + NODES * sizeof (struct left_frame));
  *root = (struct root_frame){ { after_root, NULL, root + 1 },
                               random_tree (NODES, &seed),
                               size };
  START after_root (NULL, seed, &root->base);
}
