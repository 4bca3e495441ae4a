/* The handlers of an interpreter often end in a few shared segments, which
   dispatch for them all:

     __code call (...) { ...; goto enter (pc); }
     __code enter (...) { ...; goto table[*pc] (pc); }

   Inlining such a tail saves a jump, and the processor predicts each copy of
   the dispatch on its own.  */

#include "gcc/gcc.h"

#include "optimize/edit.h"
#include "optimize/guard.h"
#include "optimize/remark.h"
#include "optimize/tails.h"
#include "params.h"
#include "segment.h"

namespace cbc
{
namespace
{

/* Whether JUMP, in NODE, is one of its usual ways out.  */
bool
usual_p (const gcall *jump, cgraph_node *node)
{
  return gimple_bb (jump)->count
         > ENTRY_BLOCK_PTR_FOR_FN (DECL_STRUCT_FUNCTION (node->decl))
               ->count.apply_scale (params.tail_percent, 100);
}

bool
short_dispatcher_p (const unit &owner, cgraph_node *node)
{
  function *body = DECL_STRUCT_FUNCTION (node->decl);
  return owner.size (node) <= params.tail_size && number_of_loops (body) <= 1
         && !calls_in (body, [&] (gcall *call) {
               return transfer_of (call) == transfer::jump
                      && !gimple_call_fndecl (call) && usual_p (call, node);
             }).empty ();
}

} // namespace

void
inline_tails (unit &owner)
{
  for (cgraph_node *node : owner.segments ())
    {
      if (owner.superseded_p (node) || has_role_p (node->decl, role::fused))
        continue;
      int allowance = owner.budget ();
      std::vector<gcall *> jumps
          = calls_in (DECL_STRUCT_FUNCTION (node->decl), [&] (gcall *call) {
              cgraph_node *tail = owner.segment (gimple_call_fndecl (call));
              return transfer_of (call) == transfer::jump && tail
                     && tail != node && !uncertain_target_p (call)
                     && usual_p (call, node)
                     && short_dispatcher_p (owner, tail)
                     && arguments_fit_p (call, tail)
                     && !owner.obstacle (tail, node)
                     && (allowance -= owner.size (tail)) >= 0;
            });
      if (jumps.empty ())
        continue;
      editing scope (owner, node);
      for (gcall *jump : jumps)
        remark_done ("inlined a dispatching tail into", node,
                     gimple_location (jump));
      inline_jumps (jumps);
    }
}

} // namespace cbc
