/* The state machine that is left after optimisation: a node for each function
   that is compiled, which lists the segments that went into it.  The optimiser
   tells what it did, and a function's scopes tell what was inlined.  */

#include "gcc/gcc.h"

#include "inspect/names.h"
#include "inspect/optimized.h"
#include "inspect/targets.h"
#include "optimize/remark.h"
#include "options.h"
#include "segment.h"

namespace cbc
{
namespace
{

using route = diagram::route;
using origins = std::set<origin>;

struct history
{
  origins forwarded, guarded, fused;
};

std::unordered_map<unsigned, history> histories; /* By DECL_UID.  */
diagram machine;

void
note_action (action what, tree host, tree segment, location_t)
{
  history &own = histories[DECL_UID (host)];
  if (what == action::forwarded)
    own.forwarded.emplace (segment);
  else if (what == action::guarded)
    own.guarded.emplace (segment);
  else
    {
      own.fused.emplace (segment);
      if (segment != host)
        for (const origin &earlier : histories[DECL_UID (segment)].forwarded)
          own.forwarded.insert (earlier);
    }
}

void
find_inlined (tree block, origins &found)
{
  for (; block; block = BLOCK_CHAIN (block))
    {
      tree source = block_ultimate_origin (block);
      if (source && TREE_CODE (source) == FUNCTION_DECL && segment_p (source))
        found.emplace (source);
      find_inlined (BLOCK_SUBBLOCKS (block), found);
    }
}

/* The segments that went into FNDECL, each under the most telling heading.  */
std::map<std::string, origins>
absorbed_by (tree fndecl, const history &own)
{
  origins inlined, seen = { origin (fndecl) };
  find_inlined (DECL_INITIAL (fndecl), inlined);

  std::map<std::string, origins> absorbed;
  auto list = [&] (const char *heading, const origins &segments) {
    for (const origin &segment : segments)
      if (seen.insert (segment).second)
        absorbed[heading].insert (segment);
  };
  list ("fused", own.fused);
  list ("forwarded", own.forwarded);
  list ("inlined", inlined);
  if (!own.guarded.empty ())
    absorbed["guarded"] = own.guarded;
  return absorbed;
}

/* The function that CALL names, if it is direct.  */
tree
target_of (gcall *call)
{
  tree fndecl = gimple_call_fndecl (call);
  if (stand_in_p (fndecl))
    fndecl = gimple_call_addr_fndecl (gimple_call_arg (call, 0));
  cgraph_node *node = fndecl ? cgraph_node::get (fndecl) : nullptr;
  return node ? node->ultimate_alias_target ()->decl : fndecl;
}

bool
worth_drawing_p (gcall *call)
{
  if (gimple_call_internal_p (call))
    return false;
  tree target = target_of (call);
  if (target && has_role_p (target, role::unwinder))
    return false;
  return transfer_of (call) != transfer::call
         || (target ? segment_p (target) : may_start_chain_p (cfun, call));
}

void
draw_calls (function *fun, diagram::index self,
            const std::vector<gcall *> &calls)
{
  std::vector<gcall *> indirect;
  for (gcall *call : calls)
    if (tree target = target_of (call))
      machine.connect (self, machine.function (target),
                       transfer_of (call) == transfer::call ? route::call
                                                            : route::direct);
    else
      indirect.push_back (call);
  note_indirect_calls (fun, self, indirect);
}

} // namespace

void
observe_optimizer ()
{
  action_observer = note_action;
}

unsigned
draw_optimized_function (function *fun)
{
  if (!options.optimized_graph)
    return 0;
  const history &own = histories[DECL_UID (fun->decl)];
  std::map<std::string, origins> absorbed = absorbed_by (fun->decl, own);
  std::vector<gcall *> calls = calls_in (fun, worth_drawing_p);
  if (!segment_p (fun->decl) && absorbed.empty () && calls.empty ())
    return 0;

  diagram::index self = machine.function (fun->decl);
  machine.nodes[self].absorbed = std::move (absorbed);
  machine.nodes[self].symbol
      = IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME (fun->decl));
  draw_calls (fun, self, calls);
  if (!own.fused.empty ())
    machine.connect (self, self,
                     own.guarded.empty () ? route::loop : route::guarded);
  return 0;
}

diagram
draw_as_optimized ()
{
  draw_pointers (machine);
  return std::move (machine);
}

} // namespace cbc
