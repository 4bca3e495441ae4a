/* What the gears of the red-black tree share.  */

#ifndef TREE_H
#define TREE_H

#include "context.h"

static inline bool
is_red (const struct node *node)
{
  return node && node->red;
}

static inline struct Cursor
place_of (const struct node *node)
{
  struct node *parent = node->parent;
  return (struct Cursor){ parent, parent && parent->child[1] == node };
}

/* The pointer to the node at PLACE.  */
static inline struct node **
link_at (struct Context *context, struct Cursor place)
{
  return place.parent ? &place.parent->child[place.side]
                      : &context->data[Tree]->tree.root;
}

/* Put NODE, which may be null, at PLACE.  */
void attach (struct Context *context, struct Cursor place, struct node *node);

/* Move NODE down to its SIDE, and its other child up.  */
void rotate (struct Context *context, struct node *node, int side);

#endif
