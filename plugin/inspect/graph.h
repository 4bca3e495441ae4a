/* The options that write graphs.  */

#ifndef CBC_INSPECT_GRAPH_H
#define CBC_INSPECT_GRAPH_H

namespace cbc
{

/* Arrange for the graphs that the options ask for to be written at the end. */
void register_graphs (const char *plugin);

/* Call when the unit has been parsed.  */
void capture_written_graph ();

} // namespace cbc

#endif
