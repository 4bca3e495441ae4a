/* Calls that share a list of possible targets in the graph of the chains share
   a hexagon.  The rest go to "any pointer", which leads to the segments whose
   address has escaped.  GCC copies and merges calls after the graph is read,
   so what is known is kept for each function, and by DECL_UID.  */

#include "gcc/gcc.h"

#include "chains/graph.h"
#include "inspect/names.h"
#include "inspect/targets.h"
#include "options.h"
#include "segment.h"
#include "syntax/build.h"

namespace cbc
{
namespace
{

using route = diagram::route;

struct hexagon
{
  std::string label;
  std::vector<unsigned> targets;
  bool has_segment = false;
};

constexpr size_t any_pointer = 0;
std::vector<hexagon> hexagons = { { "any pointer", {}, true } };

/* The hexagons of a function's gotos, or of its plain calls.  */
std::map<std::pair<unsigned, route>, std::set<size_t>> hexagons_of;

/* The functions that "any pointer" cannot lead to.  */
std::unordered_set<unsigned> confined;

std::map<size_t, std::set<std::pair<diagram::index, route>>> arrivals;
std::set<diagram::index> escaped;

route
route_of (gcall *call)
{
  return transfer_of (call) == transfer::call ? route::call : route::indirect;
}

/* Whether CALL goes through a pointer that was declared with __code.  */
bool
code_pointer_p (gcall *call)
{
  return builtin_typedef_p (TREE_TYPE (gimple_call_fntype (call)), "__code");
}

/* The variable or member that the pointer VALUE is read from.  */
std::string
label_for (tree value)
{
  if (TREE_CODE (value) == SSA_NAME)
    {
      if (gimple_assign_load_p (SSA_NAME_DEF_STMT (value)))
        value = gimple_assign_rhs1 (SSA_NAME_DEF_STMT (value));
      else if (SSA_NAME_VAR (value))
        value = SSA_NAME_VAR (value);
    }
  return pointer_name (value);
}

size_t
add_hexagon (gcall *call, const node_list &targets)
{
  hexagon added = { label_for (gimple_call_fn (call)), {} };
  for (cgraph_node *target : targets)
    {
      tree fndecl = target->ultimate_alias_target ()->decl;
      added.targets.push_back (DECL_UID (fndecl));
      added.has_segment |= drawn_as_segment_p (fndecl);
    }
  hexagons.push_back (std::move (added));
  return hexagons.size () - 1;
}

} // namespace

unsigned
note_optimized_targets (function *)
{
  if (!options.optimized_graph || !bodies_fetched_p () || seen_error ())
    return 0;
  chain_graph graph;
  std::unordered_map<const node_list *, size_t> numbers
      = { { nullptr, any_pointer } };
  for (const auto &[holder, call, number] : graph.sites ())
    if (!gimple_call_fndecl (call))
      {
        const node_list *targets = graph.possible_targets (call);
        if (!numbers.count (targets))
          numbers[targets] = add_hexagon (call, *targets);
        if (route_of (call) != route::call
            || (targets ? hexagons[numbers[targets]].has_segment
                        : code_pointer_p (call)))
          hexagons_of[{ DECL_UID (holder->decl), route_of (call) }].insert (
              numbers[targets]);
      }
  for (cgraph_node *node : fetch_bodies ())
    if (!graph.escapes_p (node))
      confined.insert (DECL_UID (node->decl));
  return 0;
}

bool
may_start_chain_p (function *fun, gcall *call)
{
  return code_pointer_p (call)
         || hexagons_of.count ({ DECL_UID (fun->decl), route::call });
}

void
note_indirect_calls (function *fun, diagram::index self,
                     const std::vector<gcall *> &calls)
{
  if (segment_p (fun->decl) && cgraph_node::get (fun->decl)->address_taken
      && !confined.count (DECL_UID (fun->decl)))
    escaped.insert (self);
  for (gcall *call : calls)
    {
      std::set<size_t> &known
          = hexagons_of[{ DECL_UID (fun->decl), route_of (call) }];
      if (known.empty ())
        known.insert (any_pointer);
      for (size_t number : known)
        arrivals[number].emplace (self, route_of (call));
    }
}

void
draw_pointers (diagram &machine)
{
  std::unordered_map<unsigned, tree> remaining;
  cgraph_node *node;
  FOR_EACH_FUNCTION (node)
    if (TREE_ASM_WRITTEN (node->decl) || DECL_EXTERNAL (node->decl))
      remaining[DECL_UID (node->decl)] = node->decl;

  diagram::group group = { { "*" }, escaped };
  for (const auto &[number, edges] : arrivals)
    {
      diagram::index pointer = machine.add_pointer (hexagons[number].label);
      for (auto [from, kind] : edges)
        machine.connect (from, pointer, kind);
      for (unsigned uid : hexagons[number].targets)
        if (remaining.count (uid))
          machine.connect (pointer, machine.function (remaining[uid]),
                           route::indirect);
      if (number != any_pointer)
        continue;
      group.members.insert (pointer);
      for (diagram::index target : escaped)
        machine.connect (pointer, target, route::indirect);
    }
  machine.groups.push_back (group);
}

} // namespace cbc
