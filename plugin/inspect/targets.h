/* Where the indirect gotos that the optimiser has left may lead.  */

#ifndef CBC_INSPECT_TARGETS_H
#define CBC_INSPECT_TARGETS_H

#include "inspect/diagram.h"

namespace cbc
{

/* The pass that reads the graph of the chains, after the optimiser.  */
unsigned note_optimized_targets (function *);

/* Note that FUN is drawn as SELF, and has the indirect CALLS left.  */
void note_indirect_calls (function *fun, diagram::index self,
                          const std::vector<gcall *> &calls);

/* Whether the plain, indirect CALL in FUN may start a chain.  */
bool may_start_chain_p (function *fun, gcall *call);

/* Add the pointers to MACHINE, once every function has been compiled.  */
void draw_pointers (diagram &machine);

} // namespace cbc

#endif
