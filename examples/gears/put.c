/* Putting a value where the search ended.  */

#include <stdlib.h>

#include "tree.h"

__code
put (struct Cursor *cursor, struct Request *request)
{
  struct node *node = *link_at (*cursor);
  if (node)
    {
      node->value = request->value;
      goto reply ();
    }

  node = malloc (sizeof *node);
  if (!node)
    abort ();
  *node = (struct node){ .red = true,
                         .key = request->key,
                         .value = request->value };
  attach (*cursor, node);
  goto fix_red_parent ();
}

/* The node at the cursor is red, and its parent may be red too.  */
__code
fix_red_parent (struct Tree *tree, struct Cursor *cursor)
{
  struct node *parent = cursor->parent;
  if (!is_red (parent))
    {
      tree->root->red = false;
      goto reply ();
    }

  struct node *grandparent = parent->parent;
  int side = place_of (parent).side;
  struct node *uncle = grandparent->child[!side];
  grandparent->red = true;
  if (is_red (uncle))
    {
      parent->red = uncle->red = false;
      *cursor = place_of (grandparent);
      goto fix_red_parent ();
    }

  if (cursor->side != side)
    rotate (parent, side);
  grandparent->child[side]->red = false;
  rotate (grandparent, !side);
  goto reply ();
}
