/* The functions that the optimiser sees, and how much it may add to them.  */

#include "gcc/gcc.h"

#include "gcc/emit.h"
#include "optimize/unit.h"
#include "options.h"
#include "params.h"
#include "segment.h"

namespace cbc
{
namespace
{

int
measure (cgraph_node *node)
{
  int size = function_overhead;
  /* Most arguments of a goto are already in place, until fusion frees them. */
  bool in_place = !has_role_p (node->decl, role::fused);
  for_each_statement (DECL_STRUCT_FUNCTION (node->decl), [&] (gimple *stmt) {
    size += in_place && transfer_of (stmt) == transfer::jump
                ? 1
                : estimate_num_insns (stmt, &eni_size_weights);
  });
  return size;
}

const char *
find_obstacle (cgraph_node *node)
{
  function *fun = DECL_STRUCT_FUNCTION (node->decl);
  if (lookup_attribute ("noinline", DECL_ATTRIBUTES (node->decl)))
    return "it is marked noinline or noipa";
  if (!tree_inlinable_function_p (node->decl) || fun->calls_alloca
      || fun->stdarg || DECL_STATIC_CHAIN (node->decl))
    return "it cannot be inlined";
  if (node->get_section () && !node->implicit_section)
    return "it has a section of its own";
  if (lookup_attribute ("cold", DECL_ATTRIBUTES (node->decl)))
    return "it is cold";
  if (estimated_stack_frame_size (node) > params.frame_limit)
    return "its frame is large";
  return nullptr;
}

bool
same_options_p (tree a, tree b)
{
  for (const char *name :
       { "no_sanitize", "stack_protect", "no_stack_protector" })
    {
      tree in_a = lookup_attribute (name, DECL_ATTRIBUTES (a));
      tree in_b = lookup_attribute (name, DECL_ATTRIBUTES (b));
      if (in_a && in_b ? !attribute_value_equal (in_a, in_b) : in_a != in_b)
        return false;
    }
  /* On a target without options for each function, both are null.  */
  cl_target_option *target_a = target_opts_for_fn (a),
                   *target_b = target_opts_for_fn (b);
  return cl_optimization_option_eq (opts_for_fn (a), opts_for_fn (b))
         && (target_a == target_b || cl_target_option_eq (target_a, target_b));
}

/* Add to FOUND the functions that take the address of SYMBOL.  */
void
find_referrers (symtab_node *symbol, std::set<cgraph_node *> &found)
{
  ipa_ref *reference;
  for (unsigned i = 0; symbol->iterate_referring (i, reference); i++)
    if (auto *node = dyn_cast<cgraph_node *> (reference->referring))
      found.insert (node->inlined_to ? node->inlined_to : node);
}

} // namespace

unit::unit ()
{
  std::set<cgraph_node *> wanted;
  cgraph_node *node;
  FOR_EACH_DEFINED_FUNCTION (node)
    if (has_body_p (node) && wants_speed_p (node->decl)
        && in_chains_p (node->decl))
      {
        wanted.insert (node);
        find_referrers (node, wanted);
      }

  node_list ordered (wanted.begin (), wanted.end ());
  sort_nodes (ordered);
  for (cgraph_node *each : ordered)
    if (has_body_p (each))
      add (each);
  if (!m_functions.empty ())
    FOR_EACH_DEFINED_FUNCTION (node)
      if (has_body_p (node) && !wanted.count (node)
          && gimple_has_body_p (node->decl))
        m_budget += measure (node);
  m_budget = std::max<long> (static_cast<long> (m_budget)
                                 * params.growth_percent / 100,
                             params.least_budget);
  /* The graph of the chains reads the other bodies too.  */
  if (!m_functions.empty ())
    fetch_bodies ();
}

void
unit::add (cgraph_node *node)
{
  node->get_body ();
  m_functions.push_back (node);
  summary &about = m_summaries[node];
  about.size = measure (node);
  m_budget += about.size;
  if (segment_p (node->decl) && wants_speed_p (node->decl))
    {
      m_segments.push_back (node);
      about.optimized = true;
      about.obstacle = find_obstacle (node);
    }
}

cgraph_node *
unit::segment (tree fndecl) const
{
  auto found = m_summaries.find (segment_named (fndecl));
  return found != m_summaries.end () && found->second.optimized ? found->first
                                                                : nullptr;
}

cgraph_node *
unit::continuation (tree value) const
{
  return segment (addressed_function (value));
}

std::vector<gassign *>
unit::continuation_stores (function *fun) const
{
  std::vector<gassign *> stores;
  for_each_statement (fun, [&] (gimple *stmt) {
    if (gimple_assign_single_p (stmt) && gimple_store_p (stmt)
        && continuation (gimple_assign_rhs1 (stmt)))
      stores.push_back (as_a<gassign *> (stmt));
  });
  return stores;
}

std::vector<gcall *>
unit::chain_calls (function *fun) const
{
  return calls_in (fun, chain_call_p);
}

int
unit::size (cgraph_node *node) const
{
  return m_summaries.at (node).size;
}

const char *
unit::obstacle (cgraph_node *segment, cgraph_node *host) const
{
  if (const char *own = m_summaries.at (segment).obstacle)
    return own;
  if (segment_p (host->decl)
      && !useless_type_conversion_p (TREE_TYPE (TREE_TYPE (host->decl)),
                                     TREE_TYPE (TREE_TYPE (segment->decl))))
    return "it has another result type";
  return same_options_p (segment->decl, host->decl) ? nullptr
                                                    : "it has other options";
}

bool
unit::spend (int instructions)
{
  if (instructions > m_budget)
    return false;
  m_budget -= instructions;
  return true;
}

void
unit::update (cgraph_node *node)
{
  int &size = m_summaries[node].size;
  int before = std::exchange (size, measure (node));
  m_budget -= size - before;
  m_summaries[node].superseded = false;
}

void
unit::supersede (cgraph_node *node, bool kept)
{
  summary &about = m_summaries.at (node);
  about.superseded = true;
  if (!kept)
    m_budget += std::exchange (about.size, 0);
}

bool
unit::superseded_p (cgraph_node *node) const
{
  return m_summaries.at (node).superseded;
}

} // namespace cbc
