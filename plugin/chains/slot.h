/* Roughly where in memory a value is kept.  */

#ifndef CBC_CHAINS_SLOT_H
#define CBC_CHAINS_SLOT_H

namespace cbc
{

/* Programs cast one kind of frame to another, so a slot names no object: just
   a position in the innermost struct or array.  */
struct slot
{
  static constexpr HOST_WIDE_INT anywhere = -1;

  tree decl = NULL_TREE; /* The member or variable; null for an element.  */
  HOST_WIDE_INT offset = anywhere;

  /* If the offset varies, it is SCALE times INDEX, which may be null.  */
  tree index = NULL_TREE;
  HOST_WIDE_INT scale = 1;

  /* The offset is from a pointer that is passed around.  Unlike one to a
     table, that tends to move.  */
  bool moving = false;
};

/* POINTER as another pointer plus a constant.  */
std::pair<tree, HOST_WIDE_INT> split_pointer (tree pointer);

/* The slot that the memory REFERENCE reads or writes.  */
slot slot_of (tree reference);

/* The slot of SIZE bytes that SELECTOR, a member or an index, picks.  */
slot selected_slot (tree selector, HOST_WIDE_INT size);

} // namespace cbc

#endif
