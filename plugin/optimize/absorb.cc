/* GCC's inliner is done by the time that a cycle has become a loop.  Yet the
   function that starts the chain often knows what the loop would test on every
   lap, and has in registers what it would pass in memory:

     table[0] = a;                  table[0] = a;
     goto a (table);        =>      for (;;) { ...; if (table[0] != a) break; }

   So where a fused cycle is started in only a few places, it is inlined
   there.  */

#include "gcc/gcc.h"

#include "gcc/emit.h"
#include "optimize/absorb.h"
#include "optimize/edit.h"
#include "optimize/guard.h"
#include "optimize/remark.h"
#include "params.h"
#include "segment.h"

namespace cbc
{
namespace
{

/* How many calls of NODE are not in segments.  */
int
count_starts (cgraph_node *node)
{
  int count = 0;
  for (cgraph_edge *e = node->callers; e; e = e->next_caller)
    count += !segment_p (e->caller->decl);
  return count;
}

/* The calls of STARTER that are worth inlining, within the budget.  */
std::vector<gcall *>
choose_starts (const unit &owner, cgraph_node *starter)
{
  int allowance = owner.budget ();
  return calls_in (DECL_STRUCT_FUNCTION (starter->decl), [&] (gcall *call) {
    cgraph_node *host = owner.segment (gimple_call_fndecl (call));
    if (!host || !has_role_p (host->decl, role::fused)
        || uncertain_target_p (call) || !arguments_fit_p (call, host)
        || owner.obstacle (host, starter)
        || owner.size (host) > std::min (params.absorb_size, allowance)
        || count_starts (host) > params.absorb_starts)
      return false;
    allowance -= owner.size (host);
    return true;
  });
}

} // namespace

void
absorb_cycles (unit &owner)
{
  for (cgraph_node *node : owner.functions ())
    if (!segment_p (node->decl) && wants_speed_p (node->decl)
        && !has_role_p (node->decl, role::environment))
      if (std::vector<gcall *> starts = choose_starts (owner, node);
          !starts.empty ())
        {
          editing scope (owner, node);
          for (gcall *start : starts)
            remark (action::fused, node,
                    owner.segment (gimple_call_fndecl (start)),
                    gimple_location (start));
          inline_jumps (starts);
          simplify ();
          add_role (node->decl, role::fused);
        }
}

} // namespace cbc
