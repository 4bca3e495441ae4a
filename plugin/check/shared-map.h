/* A map from integers whose copies share their memory.  Copying takes constant
   time, and merging two maps takes time for their differences only.  It is a
   binary trie without the nodes that would have one child.  */

#ifndef CBC_CHECK_SHARED_MAP_H
#define CBC_CHECK_SHARED_MAP_H

namespace cbc
{

/* The keys from FIRST to LAST, both included.  */
struct key_range
{
  uint64_t first, last;
};

template <typename T> class shared_map
{
public:
  /* What a merge makes of two values with one key.  */
  using combiner = T (*) (const T &, const T &);

  void
  set (uint64_t key, const T &value)
  {
    merger overwrite = { true, [] (const T &, const T &b) { return b; } };
    m_root = overwrite.run (m_root, leaf (key, value));
  }

  void
  erase (key_range keys)
  {
    m_root = without (m_root, keys);
  }

  /* Call VISIT on the entries in KEYS, in order, until it returns true.  */
  template <typename F>
  bool
  any_of (key_range keys, F visit) const
  {
    return any_of (m_root, keys, visit);
  }

  /* Combine with OTHER.  A key that only one of them has stays if UNITE.
     Return whether this map changed.  */
  bool
  merge (const shared_map &other, bool unite, combiner combine)
  {
    merger merging = { unite, combine };
    m_root = merging.run (m_root, other.m_root);
    return merging.changed;
  }

private:
  struct node;
  using link = std::shared_ptr<const node>;
  using halves = std::pair<link, link>;

  struct node
  {
    key_range span; /* An aligned power of two; for a leaf, one key.  */
    halves children;
    T value;
  };

  static link
  leaf (uint64_t key, const T &value)
  {
    return std::make_shared<node> (node{ { key, key }, {}, value });
  }

  static bool
  apart_p (const link &n, key_range keys)
  {
    return !n || n->span.last < keys.first || n->span.first > keys.last;
  }

  /* The smallest span that covers A and B.  */
  static key_range
  cover (key_range a, key_range b)
  {
    uint64_t first = std::min (a.first, b.first);
    uint64_t differing = first ^ std::max (a.last, b.last);
    uint64_t mask = differing ? ~uint64_t (0) >> clz_hwi (differing) : 0;
    return { first & ~mask, first | mask };
  }

  /* What N has in each half of SPAN, which covers it.  */
  static halves
  split (const link &n, key_range span)
  {
    if (n->span.first == span.first && n->span.last == span.last)
      return n->children;
    bool low = n->span.first - span.first <= (span.last - span.first) / 2;
    return low ? halves (n, nullptr) : halves (nullptr, n);
  }

  /* A trie of CHILDREN, which is A or B if one of them will do.  */
  static link
  join (key_range span, const halves &children, const link &a, const link &b)
  {
    if (!children.first || !children.second)
      return children.first ? children.first : children.second;
    for (const link &known : { a, b })
      if (known->children == children)
        return known;
    return std::make_shared<node> (node{ span, children, {} });
  }

  /* Where either trie will do, the result shares with the second.  The next
     one to be merged in is likely to do so too.  */
  struct merger
  {
    bool unite;
    combiner combine;
    bool changed = false; /* Whether the result differs from the first.  */

    link
    run (const link &a, const link &b)
    {
      if (a == b)
        return a;
      if (!a || !b)
        {
          changed |= unite == !a;
          return !unite ? nullptr : a ? a : b;
        }
      key_range span = cover (a->span, b->span);
      if (span.first == span.last)
        {
          T value = combine (a->value, b->value);
          changed |= !(value == a->value);
          return value == b->value ? b : leaf (span.first, value);
        }
      halves x = split (a, span), y = split (b, span);
      return join (span, { run (x.first, y.first), run (x.second, y.second) },
                   b, a);
    }
  };

  static link
  without (const link &n, key_range keys)
  {
    if (apart_p (n, keys))
      return n;
    if (keys.first <= n->span.first && n->span.last <= keys.last)
      return nullptr;
    return join (n->span,
                 { without (n->children.first, keys),
                   without (n->children.second, keys) },
                 n, n);
  }

  template <typename F>
  static bool
  any_of (const link &n, key_range keys, F &visit)
  {
    if (apart_p (n, keys))
      return false;
    if (!n->children.first)
      return visit (n->span.first, n->value);
    return any_of (n->children.first, keys, visit)
           || any_of (n->children.second, keys, visit);
  }

  link m_root;
};

} // namespace cbc

#endif
