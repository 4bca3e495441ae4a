/* Numbers for the memory that a segment can name.  */

#ifndef CBC_CHECK_OBJECTS_H
#define CBC_CHECK_OBJECTS_H

#include "check/shared-map.h"

namespace cbc
{

/* A variable, or something that a pointer leads to.  Each of its bytes has a
   key, and the keys of the objects that it leads to follow its own.  */
struct object
{
  uint64_t key = 0;
  unsigned depth = 0;     /* How many pointers lead here from a variable.  */
  tree local = NULL_TREE; /* In the frame: the variable, nested function or
                             alloca that it is.  */

  /* The offset that stands for any that is variable, or too large.  */
  static constexpr uint64_t somewhere = (1 << 18) - 1;

  key_range bytes () const;
  key_range reachable () const;
};

/* The objects of the current function.  */
class object_table
{
public:
  object_table ();

  /* Whether the function takes any address in its frame.  */
  bool
  frame_addressed_p () const
  {
    return m_frame_addressed;
  }

  /* Whether the function has more objects than there are keys for.  */
  bool exhausted_p () const;

  /* The keys of the locals that any call or pointer might write to.  */
  static key_range exposed ();

  /* Whether NODE is a temporary that only one statement sets.  */
  bool temporary_p (tree node) const;

  /* The nested function whose trampoline STMT gives, or null.  */
  tree trampoline_of (gimple *stmt) const;

  /* The object that DECL is.  */
  object variable (tree decl);

  /* An object known only as what STMT gave a pointer to.  */
  object result (gimple *stmt, tree local = NULL_TREE);

  /* The object that the pointer at OFFSET in HOLDER led to at first.  */
  object pointee (const object &holder, uint64_t offset);

  /* Those that have been asked for, by the key of the pointer among KEYS.  */
  std::map<uint64_t, object> known_pointees (key_range keys) const;

private:
  void survey (gimple *stmt);
  void note_trampoline (gcall *call);
  object root (const void *identity, tree local, bool exposed);

  bool m_frame_addressed = false;
  std::unordered_set<tree> m_exposed;
  std::unordered_map<tree, tree> m_trampolines; /* From field to function. */
  std::unordered_map<tree, unsigned> m_assignments;
  std::unordered_map<const void *, uint64_t> m_roots;
  std::map<uint64_t, object> m_pointees;
  std::unordered_map<uint64_t, uint64_t> m_pointee_counts;
};

} // namespace cbc

#endif
