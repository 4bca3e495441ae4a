/* What the statements of a segment do to its pointers.  */

#ifndef CBC_CHECK_POINTS_TO_H
#define CBC_CHECK_POINTS_TO_H

#include "check/objects.h"

namespace cbc
{

struct pointer
{
  object target;
  uint64_t offset = 0;
  bool integer = false; /* It is kept as an integer.  */
  bool vague = false;   /* It may point to another object instead.  */

  bool
  dangles_p () const
  {
    return target.local && !integer;
  }

  bool operator== (const pointer &other) const;
};

/* The pointers in memory at one point of the function.  */
using memory_state = shared_map<pointer>;

/* The pointers in a value, by their offsets.  */
using contents = std::map<uint64_t, pointer>;

enum class certainty
{
  certain, /* Pointers into the frame that are in it on every path.  */
  possible /* Pointers that may be in the frame, and pointers into the frame
              that may be outside it.  */
};

class points_to
{
public:
  points_to (object_table &objects, certainty level)
      : m_objects (objects), m_certain (level == certainty::certain)
  {
  }

  /* What the operand VALUE holds.  */
  contents contents_of (const memory_state &now, tree value);

  /* A pointer into the frame that is in an object which VALUE leads to.  */
  std::optional<pointer> stored_behind (const memory_state &now, tree value);

  /* Advance NOW over STMT.  Return whether that changed a temporary, which is
     no part of NOW.  */
  bool execute (memory_state &now, gimple *stmt);

  /* Let KNOWN allow for INCOMING too.  Return whether it changed.  */
  bool meet (memory_state &known, const memory_state &incoming) const;

private:
  /* The SIZE bytes at an address, which may be unknown.  */
  struct place
  {
    std::optional<pointer> address;
    uint64_t size;

    key_range keys () const;
  };

  std::optional<pointer> pointer_in (const memory_state &now, tree value);
  place locate (const memory_state &now, tree reference);
  contents load (const memory_state &now, tree reference);
  contents computed (const memory_state &now, gassign *stmt);
  contents returned (const memory_state &now, gcall *call);
  bool assign (memory_state &now, gimple *stmt, contents value);
  void store (memory_state &now, tree reference, const contents &value);
  void lend (memory_state &now, tree argument);
  void call (memory_state &now, gcall *stmt);

  object_table &m_objects;
  bool m_certain;
  std::unordered_map<tree, contents> m_temporaries;
};

} // namespace cbc

#endif
