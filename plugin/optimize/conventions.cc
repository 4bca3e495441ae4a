/* Where the graph knows every call and goto that leads to some segments, they
   can be passed their arguments in any way.  The segments of one machine get
   one convention:

   - They preserve no register, so whoever starts the chain saves them once.
   - The arguments that most often outlive a call go in the registers that C
     functions preserve.
   - Each caller makes room on the stack for the widest of them, so no goto
     among them looks for an argument area.  */

#include "gcc/gcc.h"

#include "convention/convention.h"
#include "convention/registers.h"
#include "gcc/components.h"
#include "gcc/emit.h"
#include "jump/arguments.h"
#include "optimize/conventions.h"
#include "optimize/liveness.h"
#include "optimize/remark.h"
#include "optimize/unit.h"
#include "params.h"
#include "segment.h"

namespace cbc
{
namespace
{

using set_list = std::vector<const closed_set *>;

bool
eligible_p (cgraph_node *member)
{
  tree fndecl = member->decl;
  return wants_speed_p (fndecl) && !stdarg_p (TREE_TYPE (fndecl))
         && !DECL_STATIC_CHAIN (fndecl) && !flag_split_stack
         && !lookup_attribute ("noipa", DECL_ATTRIBUTES (fndecl))
         && !this_machine ().other_convention_p (TREE_TYPE (fndecl))
         && calls_in (DECL_STRUCT_FUNCTION (fndecl), [] (gcall *call) {
              return gimple_call_builtin_p (call, BUILT_IN_APPLY_ARGS);
            }).empty ();
}

/* Closed sets that gotos join.  */
struct state_machine
{
  set_list sets;
  bool cyclic = false;
  bool jumped_into = false; /* From a segment outside.  */
};

std::vector<state_machine>
find_machines (const set_list &sets)
{
  std::unordered_map<cgraph_node *, const closed_set *> set_of;
  for (const closed_set *set : sets)
    for (cgraph_node *member : set->members)
      set_of[member] = set;

  std::vector<std::pair<const closed_set *, const closed_set *>> gotos, links;
  std::set<const closed_set *> jumped_into;
  for (const closed_set *set : sets)
    {
      links.emplace_back (set, set);
      for (auto [from, call] : set->calls)
        if (transfer_of (call) != transfer::jump)
          continue;
        else if (!set_of.count (from))
          jumped_into.insert (set);
        else
          {
            gotos.emplace_back (set_of[from], set);
            links.insert (links.end (),
                          { { set_of[from], set }, { set, set_of[from] } });
          }
    }

  auto machine_of = strong_components (links),
       cycle = strong_components (gotos);
  std::vector<state_machine> machines (sets.size ());
  for (const closed_set *set : sets)
    {
      machines[machine_of[set]].sets.push_back (set);
      machines[machine_of[set]].jumped_into |= jumped_into.count (set);
    }
  for (auto [from, to] : gotos)
    machines[machine_of[to]].cyclic |= cycle[from] == cycle[to];
  return machines;
}

void
for_each_member (const state_machine &machine,
                 const std::function<void (cgraph_node *)> &visit)
{
  for (const closed_set *set : machine.sets)
    for (cgraph_node *member : set->members)
      {
        push_cfun (DECL_STRUCT_FUNCTION (member->decl));
        visit (member);
        pop_cfun ();
      }
}

/* The most stack that a goto to a member of MACHINE takes.  */
HOST_WIDE_INT
room_needed (const state_machine &machine)
{
  HOST_WIDE_INT arguments = 0, copies = 0;
  for_each_member (machine, [&] (cgraph_node *member) {
    argument_layout layout = layout_of_parameters (member->decl);
    arguments = std::max (arguments, layout.size);
    copies = std::max (copies, size_of_copies (member->decl, layout));
  });
  return ROUND_UP (arguments, PREFERRED_STACK_BOUNDARY / BITS_PER_UNIT)
         + copies;
}

/* Those of VALUES that take one integer register each, up to the first that
   may take more.  */
std::vector<tree>
in_integer_registers (const std::vector<tree> &values)
{
  std::vector<tree> found;
  for (tree value : values)
    if (tree type = TREE_TYPE (value);
        (INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type))
        && TYPE_PRECISION (type) <= BITS_PER_WORD)
      found.push_back (value);
    else if (!FLOAT_TYPE_P (type) && !VECTOR_TYPE_P (type))
      break;
  return found;
}

/* Add to WEIGHTS how often what comes or goes in each register lives across a
   call in the current function.  */
void
weigh_registers (std::vector<double> &weights)
{
  std::vector<gcall *> calls = calls_in (cfun, real_call_p);
  if (calls.empty () || n_basic_blocks_for_fn (cfun) > params.slow_path_blocks)
    return;

  std::vector<tree> parameters;
  for (tree p = DECL_ARGUMENTS (cfun->decl); p; p = DECL_CHAIN (p))
    parameters.push_back (is_gimple_reg (p) && ssa_default_def (cfun, p)
                              ? ssa_default_def (cfun, p)
                              : p);
  std::vector<std::vector<tree>> lists = { in_integer_registers (parameters) };
  for (gcall *jump : transfers_in (cfun, transfer::jump))
    lists.push_back (in_integer_registers (call_arguments (jump)));

  liveness live;
  profile_count entry = ENTRY_BLOCK_PTR_FOR_FN (cfun)->count;
  double scale
      = entry.ipa ().initialized_p () ? entry.ipa ().to_gcov_type () : 1;
  for (gcall *call : calls)
    {
      std::set<unsigned> across = live.after (gimple_bb (call), call);
      for (size_t i = 0; i < weights.size (); i++)
        if (std::any_of (lists.begin (), lists.end (), [&] (auto &list) {
              return i < list.size () && TREE_CODE (list[i]) == SSA_NAME
                     && across.count (SSA_NAME_VERSION (list[i]));
            }))
          weights[i]
              += scale
                 * gimple_bb (call)->count.to_sreal_scale (entry).to_double ();
    }
}

register_list
choose_registers (const state_machine &machine)
{
  register_list best;
  for (unsigned regno : this_machine ().usable_arguments ())
    if (!fixed_regs[regno] && int (best.size ()) < params.convention_registers)
      best.push_back (regno);

  std::vector<double> weights (best.size ());
  for_each_member (machine,
                   [&] (cgraph_node *) { weigh_registers (weights); });
  std::vector<size_t> order (best.size ());
  std::iota (order.begin (), order.end (), 0);
  std::stable_sort (order.begin (), order.end (), [&] (size_t a, size_t b) {
    return weights[a] > weights[b];
  });

  register_list registers (best.size ());
  for (size_t rank = 0; rank < order.size (); rank++)
    registers[order[rank]] = best[rank];
  return registers;
}

void
apply (const state_machine &machine, const convention &chosen)
{
  std::unordered_map<tree, tree> types;
  auto retyped = [&] (tree fntype) {
    tree &known = types[fntype];
    return known ? known : known = with_convention (fntype, chosen);
  };
  for (const closed_set *set : machine.sets)
    {
      for (cgraph_node *member : set->members)
        TREE_TYPE (member->decl) = retyped (TREE_TYPE (member->decl));
      for (auto [from, call] : set->calls)
        gimple_call_set_fntype (call, retyped (gimple_call_fntype (call)));
    }
}

/* Saving every register costs something at each entry.  A cycle repays that,
   and so do arguments that stay off the stack.  */
bool
worthwhile_p (const state_machine &machine)
{
  if (machine.cyclic)
    return true;
  return !machine.jumped_into && machine.sets.size () > 1
         && room_needed (machine) > 0;
}

} // namespace

void
choose_conventions (const chain_graph &graph)
{
  if (this_machine ().c_arguments ().empty ()
      || params.convention_registers < 2)
    return;
  follow_conventions ();
  std::vector<closed_set> closed = graph.closed_sets ();
  set_list sets;
  for (const closed_set &set : closed)
    if (std::all_of (set.members.begin (), set.members.end (), eligible_p))
      sets.push_back (&set);

  for (const state_machine &machine : find_machines (sets))
    if (worthwhile_p (machine))
      {
        convention chosen = { choose_registers (machine) };
        apply (machine, chosen);
        /* What is left for the stack shows only now.  */
        chosen.room = room_needed (machine);
        if (chosen.room)
          apply (machine, chosen);
        for_each_member (machine, [] (cgraph_node *member) {
          remark_done ("gave an automatic convention to", member,
                       DECL_SOURCE_LOCATION (member->decl));
        });
      }
}

} // namespace cbc
