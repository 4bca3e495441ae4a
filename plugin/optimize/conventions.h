/* Choosing a calling convention for segments whose every entry is known.  */

#ifndef CBC_OPTIMIZE_CONVENTIONS_H
#define CBC_OPTIMIZE_CONVENTIONS_H

#include "chains/graph.h"

namespace cbc
{

void choose_conventions (const chain_graph &graph);

} // namespace cbc

#endif
