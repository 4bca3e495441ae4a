/* The graph is built within a partition, and is that of the whole program only
   if no machine is split.  Bodies are not at hand before partitioning, so the
   symbol table says what belongs together:

     a segment        with what calls it or takes its address;
     a table          with the segments in it, and with what refers to it;
     a local helper   with its callers, if they may pass it code;
     all segments that have an indirect call or whose address is taken.

   A mistake here costs only speed: what another partition can name is open. */

#include "gcc/gcc.h"

#include "chains/bodies.h"
#include "chains/partition.h"
#include "gcc/components.h"
#include "gcc/loans.h"
#include "options.h"
#include "params.h"
#include "segment.h"

namespace cbc
{
namespace
{

/* Whether TYPE is a pointer to code, or a table or struct of them, or points
   to one of those.  Only read-only structs are followed, as a program's state
   tends to lead everywhere.  */
bool
carries_code_p (const_tree type, bool member = false)
{
  if (TREE_CODE (type) == ARRAY_TYPE)
    return carries_code_p (TREE_TYPE (type), member);
  if (POINTER_TYPE_P (type))
    return (!RECORD_OR_UNION_TYPE_P (TREE_TYPE (type))
            || (!member && TYPE_READONLY (TREE_TYPE (type))))
           && carries_code_p (TREE_TYPE (type), member);
  if (RECORD_OR_UNION_TYPE_P (type))
    for (tree field = TYPE_FIELDS (type); field; field = DECL_CHAIN (field))
      if (carries_code_p (TREE_TYPE (field), true))
        return true;
  return TREE_CODE (type) == FUNCTION_TYPE;
}

/* Whether SYMBOL is local, and may hold, take or return a pointer to code.  */
bool
local_carrier_p (symtab_node *symbol)
{
  tree type = TREE_TYPE (symbol->decl);
  if (TREE_PUBLIC (symbol->decl))
    return false;
  if (is_a<varpool_node *> (symbol))
    return carries_code_p (type);
  for (tree p = TYPE_ARG_TYPES (type); p; p = TREE_CHAIN (p))
    if (carries_code_p (TREE_VALUE (p)))
      return true;
  return carries_code_p (TREE_TYPE (type));
}

/* The symbol whose definition holds that of SYMBOL.  */
symtab_node *
owner_of (symtab_node *symbol)
{
  auto *node = dyn_cast<cgraph_node *> (symbol);
  return node && node->inlined_to ? node->inlined_to
                                  : symbol->ultimate_alias_target ();
}

class machine_finder
{
public:
  /* Each machine's symbols.  */
  std::map<int, std::vector<symtab_node *>> run ();

private:
  void join (symtab_node *a, symtab_node *b);
  void add_carrier (symtab_node *symbol);
  void add_user (symtab_node *user);

  /* Null stands for every pointer to a segment.  */
  std::vector<std::pair<symtab_node *, symtab_node *>> m_links;
  std::unordered_set<symtab_node *> m_carriers, m_users;
  std::vector<symtab_node *> m_pending;
};

void
machine_finder::join (symtab_node *a, symtab_node *b)
{
  m_links.emplace_back (a, b);
  m_links.emplace_back (b, a);
}

/* Note that everything that names SYMBOL belongs with it.  */
void
machine_finder::add_carrier (symtab_node *symbol)
{
  if (symbol->definition && m_carriers.insert (symbol).second)
    m_pending.push_back (symbol);
}

/* Add the tables and helpers to which USER, or what is inlined into it, may
   hand a segment.  */
void
machine_finder::add_user (symtab_node *user)
{
  if (!m_users.insert (user).second)
    return;
  ipa_ref *reference;
  for (unsigned i = 0; user->iterate_reference (i, reference); i++)
    if (is_a<varpool_node *> (reference->referred)
        && local_carrier_p (reference->referred))
      add_carrier (reference->referred);

  auto *node = dyn_cast<cgraph_node *> (user);
  if (!node)
    return add_carrier (user);
  if (segment_p (node->decl) && (node->indirect_calls || node->address_taken))
    join (owner_of (node), nullptr);
  for (cgraph_edge *edge = node->callees; edge; edge = edge->next_callee)
    if (!edge->inline_failed)
      add_user (edge->callee);
    else if (local_carrier_p (edge->callee))
      add_carrier (edge->callee);
}

std::map<int, std::vector<symtab_node *>>
machine_finder::run ()
{
  cgraph_node *node;
  FOR_EACH_DEFINED_FUNCTION (node)
    if (segment_p (node->decl))
      add_carrier (node);

  while (!m_pending.empty ())
    {
      symtab_node *carrier = m_pending.back ();
      m_pending.pop_back ();
      auto add = [&] (symtab_node *user) {
        join (owner_of (carrier), owner_of (user));
        add_user (owner_of (user));
        if (user->alias)
          add_carrier (user);
      };
      add (carrier);
      ipa_ref *reference;
      for (unsigned i = 0; carrier->iterate_referring (i, reference); i++)
        add (reference->referring);
      if (auto *callee = dyn_cast<cgraph_node *> (carrier))
        for (cgraph_edge *edge = callee->callers; edge;
             edge = edge->next_caller)
          add (edge->caller);
    }

  std::map<int, std::vector<symtab_node *>> machines;
  std::unordered_map<symtab_node *, int> number = strong_components (m_links);
  symtab_node *symbol;
  FOR_EACH_DEFINED_SYMBOL (symbol)
  if (number.count (symbol) && can_share_partition_p (symbol))
    machines[number[symbol]].push_back (symbol);
  return machines;
}

} // namespace

unsigned
keep_machines_whole (function *)
{
  if (!flag_wpa || options.no_optimize || seen_error ())
    return 0;
  for (const auto &[number, symbols] : machine_finder ().run ())
    if (symbols.size () > 1
        && symbols.size () <= size_t (params.machine_symbols))
      {
        share_partition (symbols);
        if (dump_file)
          for (symtab_node *symbol : symbols)
            fprintf (dump_file, "machine %d: %s\n", number, symbol->name ());
      }
  return 0;
}

} // namespace cbc
