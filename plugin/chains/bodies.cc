/* The bodies that the graph is read from.  */

#include "gcc/gcc.h"

#include "chains/bodies.h"
#include "segment.h"

namespace cbc
{
namespace
{

bool fetched;

} // namespace

bool
has_body_p (cgraph_node *node)
{
  return node->has_gimple_body_p () && !node->inlined_to
         && !node->in_other_partition && !DECL_EXTERNAL (node->decl);
}

bool
in_chains_p (const_tree fndecl)
{
  return segment_p (fndecl) || has_role_p (fndecl, role::uses_cbc);
}

cgraph_node *
segment_named (tree fndecl)
{
  cgraph_node *node = fndecl ? cgraph_node::get (fndecl) : nullptr;
  /* An alias that can be interposed says nothing about what it names.  */
  if (!node || (node->alias && !decl_binds_to_current_def_p (fndecl)))
    return nullptr;
  node = node->ultimate_alias_target ();
  return has_body_p (node) && segment_p (node->decl) ? node : nullptr;
}

bool
chain_call_p (gcall *call)
{
  tree fndecl = gimple_call_fndecl (call);
  return transfer_of (call) != transfer::call
         || (!gimple_call_internal_p (call)
             && (!fndecl || segment_named (fndecl)));
}

bool
comes_before_p (cgraph_node *a, cgraph_node *b)
{
  return std::pair (a->order, a->get_uid ())
         < std::pair (b->order, b->get_uid ());
}

void
sort_nodes (node_list &nodes)
{
  std::sort (nodes.begin (), nodes.end (), comes_before_p);
  nodes.erase (std::unique (nodes.begin (), nodes.end ()), nodes.end ());
}

node_list
fetch_bodies ()
{
  node_list functions;
  bool any_chain = false;
  cgraph_node *node;
  FOR_EACH_DEFINED_FUNCTION (node)
    if (has_body_p (node))
      {
        functions.push_back (node);
        any_chain |= in_chains_p (node->decl);
      }
  if (!any_chain)
    return {};

  sort_nodes (functions);
  for (cgraph_node *each : functions)
    each->get_body ();
  fetched = true;
  return functions;
}

bool
bodies_fetched_p ()
{
  return fetched;
}

} // namespace cbc
