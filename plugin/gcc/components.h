/* The cycles of a directed graph.  */

#ifndef CBC_GCC_COMPONENTS_H
#define CBC_GCC_COMPONENTS_H

namespace cbc
{

/* For each end of EDGES, the number of its strongly connected component.  */
template <typename Vertex>
std::unordered_map<Vertex, int>
strong_components (const std::vector<std::pair<Vertex, Vertex>> &edges)
{
  std::unordered_map<Vertex, int> number;
  for (auto [from, to] : edges)
    {
      number.emplace (from, number.size ());
      number.emplace (to, number.size ());
    }
  graph *numbered = new_graph (number.size ());
  for (auto [from, to] : edges)
    add_edge (numbered, number[from], number[to]);
  graphds_scc (numbered, nullptr);
  for (auto &entry : number)
    entry.second = numbered->vertices[entry.second].component;
  free_graph (numbered);
  return number;
}

} // namespace cbc

#endif
