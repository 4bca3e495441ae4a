/* Which bytes a memory reference touches.  */

#ifndef CBC_CHAINS_ACCESS_H
#define CBC_CHAINS_ACCESS_H

namespace cbc
{

/* SIZE bytes of BASE, at OFFSET plus any multiple of STRIDE.  */
struct extent
{
  tree base; /* A declaration, a constant, or what a pointer points to.  */
  HOST_WIDE_INT offset = 0;
  HOST_WIDE_INT stride = 0;
  HOST_WIDE_INT size = -1; /* Negative if it is unknown.  */
  bool pointer = false;    /* The bytes are those of one pointer.  */
};

extent extent_of (tree reference);

/* Call VISIT on each pointer of INITIALIZER, which fills WHOLE, and on each
   part that has none.  It also gets the innermost member or index.  */
void for_each_initial_part (
    tree initializer, const extent &whole,
    const std::function<void (const extent &, tree, tree)> &visit,
    tree selector = NULL_TREE);

/* A number that divides the integer OFFSET.  */
HOST_WIDE_INT known_factor (tree offset);

/* Whether TYPE is a pointer, or has one among its parts.  */
bool holds_pointer_p (const_tree type);

} // namespace cbc

#endif
