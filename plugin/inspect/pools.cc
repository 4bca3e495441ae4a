/* Pools of function pointers, as a union-find forest.  */

#include "gcc/gcc.h"

#include "inspect/pools.h"

namespace cbc
{

written_pools::handle
written_pools::add (tree fndecl)
{
  handle added = m_pools.size ();
  m_pools.push_back ({ added, {}, {} });
  if (fndecl)
    m_pools.back ().functions.push_back (fndecl);
  return added;
}

written_pools::handle
written_pools::named (const std::string &name)
{
  auto found = m_named.find (name);
  return found != m_named.end () ? found->second : m_named[name] = add ();
}

written_pools::handle
written_pools::operand (handle owner, unsigned position)
{
  if (owner == none)
    return none;
  owner = find (owner);
  if (!m_pools[owner].operands.count (position))
    {
      handle added = add ();
      m_pools[owner].operands[position] = added;
    }
  return m_pools[owner].operands[position];
}

void
written_pools::share_operands (handle pool, handle model)
{
  for (auto [position, shared] : std::map (m_pools[find (model)].operands))
    merge (operand (pool, position), shared);
}

written_pools::handle
written_pools::find (handle pool)
{
  while (pool != none && m_pools[pool].parent != pool)
    pool = m_pools[pool].parent = m_pools[m_pools[pool].parent].parent;
  return pool;
}

written_pools::handle
written_pools::merge (handle a, handle b)
{
  if (a == none || b == none)
    return std::max (a, b);

  std::vector<std::pair<handle, handle>> pending = { { a, b } };
  while (!pending.empty ())
    {
      entry *kept = &m_pools[find (pending.back ().first)];
      entry *gone = &m_pools[find (pending.back ().second)];
      pending.pop_back ();
      if (kept == gone)
        continue;
      if (kept->functions.size () < gone->functions.size ())
        std::swap (kept, gone);
      gone->parent = kept->parent;
      for (tree fndecl : std::exchange (gone->functions, {}))
        kept->functions.push_back (fndecl);
      for (auto [position, pool] : gone->operands)
        pending.emplace_back (
            kept->operands.emplace (position, pool).first->second, pool);
    }
  return a;
}

std::map<written_pools::handle, std::set<std::string>>
written_pools::names ()
{
  /* Two levels reach the continuation that a function's argument is given.  */
  std::map<handle, std::set<std::string>> result;
  for (const auto &[name, pool] : m_named)
    {
      result[find (pool)].insert (name);
      for (auto [i, outer] : m_pools[find (pool)].operands)
        {
          std::string outer_name = name + "/" + std::to_string (i);
          result[find (outer)].insert (outer_name);
          for (auto [j, inner] : m_pools[find (outer)].operands)
            result[find (inner)].insert (outer_name + "/"
                                         + std::to_string (j));
        }
    }
  return result;
}

} // namespace cbc
