/* The bodies that the graph is read from.  */

#ifndef CBC_CHAINS_BODIES_H
#define CBC_CHAINS_BODIES_H

namespace cbc
{

using node_list = std::vector<cgraph_node *>;

/* Whether NODE is compiled here, from a body of its own.  */
bool has_body_p (cgraph_node *node);

/* Whether FNDECL is a segment, or has a goto or an environment.  */
bool in_chains_p (const_tree fndecl);

/* The segment with a body that FNDECL names, or null.  Its definition may be
   interposable.  */
cgraph_node *segment_named (tree fndecl);

/* Whether CALL may go on with a chain or start one.  */
bool chain_call_p (gcall *call);

/* Whether A comes before B in source order.  */
bool comes_before_p (cgraph_node *a, cgraph_node *b);

/* Put NODES in source order, and drop repetitions.  */
void sort_nodes (node_list &nodes);

/* All functions with a body, in source order and with GCC's inlining applied;
   or none, if none uses CbC.  The first call closes the stream of
   -fopt-info for the rest of its pass.  */
node_list fetch_bodies ();

/* Whether that has been done, so that doing it again changes no code.  */
bool bodies_fetched_p ();

} // namespace cbc

#endif
