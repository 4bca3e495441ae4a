/* Erasing the node where the search ended.  */

#include <stdlib.h>

#include "tree.h"

/* Give NODE the contents of its successor, and return that.  */
static struct node *
take_from_successor (struct node *node)
{
  struct node *successor = node->child[1];
  while (successor->child[0])
    successor = successor->child[0];
  node->key = successor->key;
  node->value = successor->value;
  return successor;
}

__code
erase (struct Cursor *cursor)
{
  struct node *node = *link_at (*cursor);
  if (!node)
    goto reply ();
  if (node->child[0] && node->child[1])
    node = take_from_successor (node);

  bool red = node->red;
  *cursor = place_of (node);
  attach (*cursor, node->child[!node->child[0]]);
  free (node);
  if (red)
    goto reply ();
  goto fix_short_side ();
}

/* The paths through the cursor lack one black node.  */
__code
fix_short_side (struct Cursor *cursor)
{
  struct node *node = *link_at (*cursor), *parent = cursor->parent;
  if (is_red (node) || !parent)
    {
      if (node)
        node->red = false;
      goto reply ();
    }

  struct node *sibling = parent->child[!cursor->side];
  if (sibling->red)
    {
      sibling->red = false;
      parent->red = true;
      rotate (parent, cursor->side);
    }
  else if (is_red (sibling->child[0]) || is_red (sibling->child[1]))
    goto borrow_from_sibling (parent, cursor->side);
  else
    {
      sibling->red = true;
      *cursor = place_of (parent);
    }
  goto fix_short_side ();
}

/* This is reached directly, with arguments, and so needs no stub.  */
static __code
borrow_from_sibling (struct node *parent, int side)
{
  if (!is_red (parent->child[!side]->child[!side]))
    rotate (parent->child[!side], !side);
  struct node *sibling = parent->child[!side];
  sibling->red = parent->red;
  parent->red = sibling->child[!side]->red = false;
  rotate (parent, side);
  goto reply ();
}
