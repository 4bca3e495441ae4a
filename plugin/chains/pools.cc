/* Pools of pointers, as a union-find forest.  */

#include "gcc/gcc.h"

#include "chains/pools.h"

namespace cbc
{
namespace
{

HOST_WIDE_INT
wrap (HOST_WIDE_INT index, HOST_WIDE_INT stride)
{
  return stride ? (index % stride + stride) % stride : index;
}

} // namespace

pool_set::pool_set ()
{
  m_pools.push_back ({ outside, outside, 1, { { 0, outside } }, {} });
}

pool_set::handle
pool_set::add ()
{
  handle added = m_pools.size ();
  m_pools.push_back ({ added, none, 0, {}, {} });
  return added;
}

pool_set::handle
pool_set::add_function (tree fndecl, handle frame)
{
  handle added = add ();
  m_pools[added].frame = frame;
  if (fndecl)
    m_pools[added].functions.push_back (fndecl);
  return added;
}

pool_set::handle
pool_set::find (handle pool) const
{
  while (pool != none && m_pools[pool].parent != pool)
    pool = m_pools[pool].parent = m_pools[m_pools[pool].parent].parent;
  return pool;
}

pool_set::handle
pool_set::cell (handle pool, HOST_WIDE_INT index)
{
  if (pool == none)
    return outside;
  const entry &owner = m_pools[find (pool)];
  if (auto found = owner.cells.find (wrap (index, owner.stride));
      found != owner.cells.end ())
    return found->second;

  handle added = add ();
  add_cell (m_pools[find (pool)], index, added);
  check_use (m_pools[find (pool)]);
  settle ();
  return added;
}

pool_set::handle
pool_set::frame (handle pool)
{
  if (pool == none)
    return outside;
  if (m_pools[find (pool)].frame == none)
    merge (pool, add_function (NULL_TREE, add ()));
  return m_pools[find (pool)].frame;
}

std::map<HOST_WIDE_INT, pool_set::handle>
pool_set::operands (handle pool) const
{
  handle frame = find (m_pools[find (pool)].frame);
  if (frame == none)
    return {};
  return m_pools[frame].cells;
}

void
pool_set::step (handle pool, HOST_WIDE_INT words)
{
  if (pool == none)
    return;
  narrow_stride (m_pools[find (pool)], words);
  check_use (m_pools[find (pool)]);
  settle ();
}

pool_set::handle
pool_set::merge (handle a, handle b)
{
  if (a == none || b == none)
    return std::max (a, b);
  m_pending.emplace_back (a, b);
  settle ();
  return a;
}

void
pool_set::add_cell (entry &pool, HOST_WIDE_INT index, handle cell)
{
  auto [place, added] = pool.cells.emplace (wrap (index, pool.stride), cell);
  if (!added)
    m_pending.emplace_back (place->second, cell);
}

void
pool_set::narrow_stride (entry &pool, HOST_WIDE_INT words)
{
  HOST_WIDE_INT stride = gcd (pool.stride, words);
  if (std::exchange (pool.stride, stride) != stride)
    for (auto [index, cell] : std::exchange (pool.cells, {}))
      add_cell (pool, index, cell);
}

/* Code that is read as data, or reached by arithmetic, could be any code.  */
void
pool_set::check_use (entry &pool)
{
  if (pool.frame != none && (pool.stride || !pool.cells.empty ()))
    m_pending.emplace_back (outside, pool.parent);
}

void
pool_set::absorb (entry &kept, entry &gone)
{
  gone.parent = kept.parent;
  narrow_stride (kept, gone.stride);
  for (auto [index, cell] : std::exchange (gone.cells, {}))
    add_cell (kept, index, cell);
  for (tree fndecl : std::exchange (gone.functions, {}))
    kept.functions.push_back (fndecl);
  if (kept.frame == none)
    kept.frame = gone.frame;
  else if (gone.frame != none)
    m_pending.emplace_back (kept.frame, gone.frame);
  check_use (kept);
}

void
pool_set::settle ()
{
  auto weight = [this] (handle pool) {
    return std::pair (pool == outside, m_pools[pool].functions.size ()
                                           + m_pools[pool].cells.size ());
  };
  while (!m_pending.empty ())
    {
      handle a = find (m_pending.back ().first);
      handle b = find (m_pending.back ().second);
      m_pending.pop_back ();
      if (weight (a) < weight (b))
        std::swap (a, b);
      if (a != b)
        absorb (m_pools[a], m_pools[b]);
    }
}

void
pool_set::verify () const
{
  gcc_assert (m_pending.empty () && find (outside) == outside);
  gcc_assert (find (m_pools[outside].frame) == outside
              && find (m_pools[outside].cells.at (0)) == outside);
  for (handle i = outside + 1; i < handle (m_pools.size ()); i++)
    {
      const entry &pool = m_pools[i];
      if (pool.parent != i)
        gcc_assert (pool.cells.empty () && pool.functions.empty ());
      else if (pool.frame != none)
        gcc_assert (pool.cells.empty () && !pool.stride);
      for (auto [index, cell] : pool.cells)
        gcc_assert (index == wrap (index, pool.stride) && cell != none);
    }
}

} // namespace cbc
