/* The optimiser's steps, in order.  Forwarding comes first: a goto that it
   makes direct needs no guard, and the guesses for the rest get sharper.  */

#include "gcc/gcc.h"

#include "optimize/absorb.h"
#include "optimize/align.h"
#include "optimize/conventions.h"
#include "optimize/cycles.h"
#include "optimize/forward.h"
#include "optimize/loops.h"
#include "optimize/optimize.h"
#include "optimize/tails.h"
#include "optimize/unit.h"

namespace cbc
{
namespace
{

std::optional<unit> loaded;

} // namespace

unsigned
load_bodies (function *)
{
  if (!seen_error ())
    loaded.emplace ();
  return 0;
}

unsigned
optimize_gotos (function *)
{
  if (!loaded || loaded->functions ().empty ())
    return 0;
  /* Fusion gains more, so half of the budget is kept for it.  */
  forward_continuations (*loaded, true, loaded->budget () / 2);
  fuse_cycles (*loaded);
  /* Most functions that start a chain do so once.  */
  forward_continuations (*loaded, false, loaded->budget () / 2);
  absorb_cycles (*loaded);
  inline_tails (*loaded);
  choose_copying (*loaded);
  choose_aligned (*loaded);
  choose_conventions (chain_graph ());
  loaded.reset ();
  return TODO_remove_functions;
}

} // namespace cbc
