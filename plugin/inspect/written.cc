/* The state machine as it was written.  It is read from the parser's trees,
   before GCC drops what is unused or folds what is constant.

   Indirect gotos that draw on the same pool of pointers share a node, so N
   gotos with M possible targets take N + M edges.  */

#include "gcc/gcc.h"

#include "inspect/flow.h"
#include "inspect/names.h"
#include "inspect/written.h"
#include "segment.h"
#include "syntax/build.h"

namespace cbc
{
namespace
{

using route = diagram::route;

/* Whether a chain may end in the segment FNDECL.  */
bool
may_end_p (tree fndecl)
{
  /* A goto whose scopes need work has moved out, behind the written body.  */
  tree body = DECL_SAVED_TREE (fndecl);
  if (TREE_CODE (body) == BIND_EXPR && !BIND_EXPR_BLOCK (body))
    body = expr_first (BIND_EXPR_BODY (body));

  /* Each goto is followed by a return at the same location.  */
  int returns = 0;
  for_each_node (&body, [&] (tree *node) {
    returns += (TREE_CODE (*node) == RETURN_EXPR) - flagged_goto_p (*node);
  });
  return returns > 0 || block_may_fallthru (body);
}

/* A list of the names that FNDECL goes to through meta, one for each goto.  */
tree
transitions_of (tree fndecl)
{
  tree found = lookup_attribute ("cbc transitions", DECL_ATTRIBUTES (fndecl));
  return found ? TREE_VALUE (found) : NULL_TREE;
}

std::vector<tree>
in_declaration_order (std::vector<tree> functions)
{
  std::sort (functions.begin (), functions.end (),
             [] (tree a, tree b) { return DECL_UID (a) < DECL_UID (b); });
  functions.erase (std::unique (functions.begin (), functions.end ()),
                   functions.end ());
  return functions;
}

class drawing
{
public:
  diagram run ();

private:
  void add_call (tree fndecl, tree call);
  void add_calls (tree fndecl);
  void add_transitions (tree fndecl);
  diagram::index pointer_for (tree call);
  diagram::index pointer_of_type (const std::string &signature);
  bool holds_segment_p (pool_set::handle pool);
  void add_groups ();
  void add_group (std::set<std::string> places,
                  const std::vector<tree> &functions,
                  std::optional<diagram::index> pointer);

  diagram m_diagram;
  written_flow m_flow;
  std::map<pool_set::handle, diagram::index> m_pointers;
  std::map<pool_set::handle, bool> m_holds_segment;
  std::map<std::string, diagram::index> m_pointers_by_type;
  std::map<std::string, std::vector<tree>> m_segments_by_type;
};

/* The node for any segment of SIGNATURE whose address is taken.  */
diagram::index
drawing::pointer_of_type (const std::string &signature)
{
  auto [entry, added] = m_pointers_by_type.emplace (signature, 0);
  if (added)
    {
      entry->second = m_diagram.add_pointer ("same type");
      for (tree segment : m_segments_by_type[signature])
        m_diagram.connect (entry->second, m_diagram.function (segment),
                           route::guess);
    }
  return entry->second;
}

diagram::index
drawing::pointer_for (tree call)
{
  pool_set::handle pool = m_flow.pool_of (call);
  auto [entry, added] = m_pointers.emplace (pool, 0);
  if (!added)
    return entry->second;

  tree target = m_flow.target_of (call);
  diagram::index pointer = m_diagram.add_pointer (pointer_name (target));
  if (pool == pool_set::none)
    return entry->second = pointer;
  for (tree fndecl : in_declaration_order (m_flow.pools ().functions (pool)))
    m_diagram.connect (pointer, m_diagram.function (fndecl), route::indirect);
  if (m_flow.pools ().functions (pool).empty ())
    m_diagram.connect (pointer,
                       pointer_of_type (signature_name (TREE_TYPE (target))),
                       route::guess);
  return entry->second = pointer;
}

bool
drawing::holds_segment_p (pool_set::handle pool)
{
  auto [entry, added] = m_holds_segment.emplace (pool, false);
  if (added && pool != pool_set::none)
    for (tree fndecl : m_flow.pools ().functions (pool))
      entry->second |= drawn_as_segment_p (fndecl);
  return entry->second;
}

/* Draw CALL in FNDECL if it is a goto, or a call that starts a chain.  */
void
drawing::add_call (tree fndecl, tree call)
{
  tree target = function_at (m_flow.target_of (call));
  route kind = target ? route::direct : route::indirect;
  if (!flagged_goto_p (call))
    {
      if (target ? !drawn_as_segment_p (target)
                 : !holds_segment_p (m_flow.pool_of (call)))
        return;
      kind = route::call;
    }
  diagram::index from = m_diagram.function (fndecl);
  m_diagram.connect (
      from, target ? m_diagram.function (target) : pointer_for (call), kind);
}

/* The gotos to meta are left out if transitions stand for them all.  */
void
drawing::add_calls (tree fndecl)
{
  std::vector<tree> to_meta;
  for_each_node (&DECL_SAVED_TREE (fndecl), [&] (tree *node) {
    if (TREE_CODE (*node) != CALL_EXPR || !CALL_EXPR_FN (*node))
      return;
    tree target = get_callee_fndecl (*node);
    if (target && id_equal (DECL_NAME (target), "meta"))
      to_meta.push_back (*node);
    else
      add_call (fndecl, *node);
  });
  if (int (to_meta.size ()) > list_length (transitions_of (fndecl)))
    for (tree call : to_meta)
      add_call (fndecl, call);
}

void
drawing::add_transitions (tree fndecl)
{
  for (tree t = transitions_of (fndecl); t; t = TREE_CHAIN (t))
    {
      diagram::index from = m_diagram.function (fndecl);
      const char *name = IDENTIFIER_POINTER (TREE_VALUE (t));
      m_diagram.connect (from, m_diagram.segment (name), route::transition);
    }
}

void
drawing::add_group (std::set<std::string> places,
                    const std::vector<tree> &functions,
                    std::optional<diagram::index> pointer)
{
  diagram::group group = { std::move (places), {} };
  for (tree fndecl : in_declaration_order (functions))
    if (drawn_as_segment_p (fndecl))
      group.members.insert (m_diagram.function (fndecl));
  if (pointer)
    group.members.insert (*pointer);
  if (!group.members.empty () || group.places.size () > 1)
    m_diagram.groups.push_back (std::move (group));
}

template <typename Map>
std::optional<diagram::index>
look_up (const Map &map, const typename Map::key_type &key)
{
  auto found = map.find (key);
  return found == map.end () ? std::nullopt : std::optional (found->second);
}

void
drawing::add_groups ()
{
  for (const auto &[pool, names] : m_flow.names ())
    add_group (names, m_flow.pools ().functions (pool),
               look_up (m_pointers, pool));
  for (const auto &[signature, segments] : m_segments_by_type)
    add_group ({ signature }, segments,
               look_up (m_pointers_by_type, signature));
  std::sort (m_diagram.groups.begin (), m_diagram.groups.end (),
             [] (const diagram::group &a, const diagram::group &b) {
               return a.places < b.places;
             });
}

diagram
drawing::run ()
{
  for (tree fndecl : in_declaration_order (m_flow.addressed ()))
    if (drawn_as_segment_p (fndecl))
      m_segments_by_type[signature_name (TREE_TYPE (fndecl))].push_back (
          fndecl);

  std::vector<tree> functions;
  for (tree fndecl : parsed_functions ())
    if (!returns_to (fndecl) && !stand_in_p (fndecl))
      functions.push_back (fndecl);

  for (tree fndecl : functions)
    if (segment_p (fndecl))
      m_diagram.nodes[m_diagram.function (fndecl)].ends = may_end_p (fndecl);
  for (tree fndecl : functions)
    add_calls (fndecl);
  add_groups ();
  for (tree fndecl : functions)
    add_transitions (fndecl);
  return std::move (m_diagram);
}

} // namespace

diagram
draw_as_written ()
{
  return drawing ().run ();
}

} // namespace cbc
