/* Searching the tree, which is how every request starts.  */

#include "tree.h"

void
attach (struct Context *context, struct Cursor place, struct node *node)
{
  *link_at (place) = node;
  if (node)
    node->parent = place.parent;
}

void
rotate (struct Context *context, struct node *node, int side)
{
  struct node *riser = node->child[!side];
  attach (place_of (node), riser);
  attach ((struct Cursor){ node, !side }, riser->child[side]);
  attach ((struct Cursor){ riser, side }, node);
}

/* Take one step down.  */
__code
search (struct Cursor *cursor, struct Request *request)
{
  struct node *node = *link_at (*cursor);
  if (node && node->key != request->key)
    {
      *cursor = (struct Cursor){ node, request->key > node->key };
      goto search ();
    }
  request->answer = node ? node->value : ABSENT;
  goto meta (request->operation);
}

__code
reply (struct Request *request)
{
  goto meta (request->next);
}
