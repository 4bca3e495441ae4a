/* The bodies that the graph is read from.  */

#include "gcc/gcc.h"

#include "chains/bodies.h"
#include "segment.h"

namespace cbc
{

bool
has_body_p (cgraph_node *node)
{
  return node->has_gimple_body_p () && !node->inlined_to
         && !node->in_other_partition && !DECL_EXTERNAL (node->decl);
}

void
sort_nodes (node_list &nodes)
{
  std::sort (nodes.begin (), nodes.end (),
             [] (cgraph_node *a, cgraph_node *b) {
               return std::pair (a->order, a->get_uid ())
                      < std::pair (b->order, b->get_uid ());
             });
  nodes.erase (std::unique (nodes.begin (), nodes.end ()), nodes.end ());
}

node_list
fetch_bodies ()
{
  node_list functions;
  bool any_segment = false;
  cgraph_node *node;
  FOR_EACH_DEFINED_FUNCTION (node)
    if (has_body_p (node))
      {
        functions.push_back (node);
        any_segment |= segment_p (node->decl);
      }
  if (!any_segment)
    return {};

  sort_nodes (functions);
  for (cgraph_node *each : functions)
    each->get_body ();
  return functions;
}

} // namespace cbc
