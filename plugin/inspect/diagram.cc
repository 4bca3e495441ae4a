/* A state machine, as it is to be drawn.  */

#include "gcc/gcc.h"

#include "inspect/diagram.h"
#include "inspect/names.h"

namespace cbc
{

origin::origin (const_tree fndecl) : name (written_name (fndecl))
{
  if (const char *owner = returns_to (fndecl))
    name = owner + ("." + name);
  expanded_location where = expand_location (DECL_SOURCE_LOCATION (fndecl));
  if (where.file && TREE_STATIC (fndecl))
    {
      file = where.file;
      line = where.line;
    }
}

diagram::index
diagram::add (node added, const std::string &name)
{
  int uses = ++m_uses[name];
  added.id = uses == 1 ? name : name + "." + std::to_string (uses);
  m_by_id.emplace (added.id, nodes.size ());
  nodes.push_back (std::move (added));
  return nodes.size () - 1;
}

diagram::index
diagram::function (tree fndecl)
{
  if (auto found = m_by_uid.find (DECL_UID (fndecl)); found != m_by_uid.end ())
    return found->second;

  node added;
  added.source = origin (fndecl);
  added.label = added.source.name;
  added.shared = TREE_PUBLIC (fndecl);
  added.kind = drawn_as_segment_p (fndecl) ? shape::segment : shape::function;
  if (const char *owner = returns_to (fndecl))
    {
      added.kind = shape::landing;
      added.label = std::string ("return to ") + owner;
    }
  if (::function *fun = DECL_STRUCT_FUNCTION (fndecl))
    added.last_line = LOCATION_LINE (fun->function_end_locus);
  return m_by_uid[DECL_UID (fndecl)] = add (added, added.source.name);
}

diagram::index
diagram::segment (const char *name)
{
  if (auto found = m_by_id.find (name); found != m_by_id.end ())
    return found->second;
  node added;
  added.label = added.source.name = name;
  added.shared = true;
  return add (added, name);
}

diagram::index
diagram::add_pointer (const std::string &label)
{
  node added;
  added.kind = shape::pointer;
  added.label = label;
  return add (added, "*" + label);
}

void
diagram::connect (index from, index to, route kind)
{
  edges.emplace (from, to, kind);
}

} // namespace cbc
