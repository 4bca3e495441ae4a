/* The graph as text, in the file *.cbc_chains of -fdump-ipa-all:

     targets 0: add halt
     goto add#0: targets 0; likely add 97% halt 3%
     closed: add halt; entered by add#0 run#1

   A goto is named after its function and its place among the calls there.  */

#include "gcc/gcc.h"

#include "chains/graph.h"
#include "segment.h"

namespace cbc
{
namespace
{

std::string
names_of (const node_list &nodes)
{
  std::string text;
  for (cgraph_node *node : nodes)
    text += std::string (" ") + node->name ();
  return text;
}

std::string
describe_guess (const chain_graph &graph, gcall *call)
{
  std::string text;
  for (auto [segment, share] :
       graph.likely_targets (call, [] (cgraph_node *) { return true; }))
    {
      text += names_of ({ segment });
      if (share.initialized_p ())
        text += " " + std::to_string (share.apply (100)) + "%";
    }
  return text.empty () ? text : "; likely" + text;
}

} // namespace

void
chain_graph::dump (FILE *file) const
{
  std::unordered_map<const gcall *, std::string> names;
  std::unordered_map<const node_list *, size_t> lists;
  for (const auto &[holder, call, number] : m_sites)
    {
      names[call] = holder->name () + ("#" + std::to_string (number));
      if (transfer_of (call) == transfer::call)
        continue;
      const node_list *targets = possible_targets (call);
      std::string text = " (unknown)";
      if (targets && gimple_call_fndecl (call))
        text = names_of (*targets);
      else if (targets)
        {
          if (lists.emplace (targets, lists.size ()).second)
            fprintf (file, "targets %zu:%s\n", lists[targets],
                     names_of (*targets).c_str ());
          text = " targets " + std::to_string (lists[targets]);
        }
      if (!gimple_call_fndecl (call))
        text += describe_guess (*this, call);
      fprintf (file, "goto %s:%s\n", names[call].c_str (), text.c_str ());
    }

  for (const closed_set &set : closed_sets ())
    {
      fprintf (file, "closed:%s; entered by", names_of (set.members).c_str ());
      for (auto [holder, call] : set.calls)
        fprintf (file, " %s", names[call].c_str ());
      fputc ('\n', file);
    }
}

unsigned
dump_chains (function *)
{
  if (dump_file && !seen_error ())
    {
      chain_graph graph;
      graph.dump (dump_file);
    }
  return 0;
}

} // namespace cbc
