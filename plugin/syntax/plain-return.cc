/* If __return and __environment are only handed from goto to goto, and at last
   gone to, then the chain sits on the function's own frame whenever it uses
   them.  To return is enough:

     int f (void) { goto g (__return, __environment); }
     __code g (__code (*k) (int, void *), void *e) { goto k (1, e); }

   Such a function needs no landing, and is as free to be inlined as any.  */

#include "gcc/gcc.h"

#include "gcc/emit.h"
#include "options.h"
#include "params.h"
#include "segment.h"
#include "syntax/call.h"
#include "syntax/environment.h"
#include "syntax/goto.h"
#include "syntax/plain-return.h"

namespace cbc
{
namespace
{

enum class holds
{
  other,
  way_out,
  environment
};

/* A function, and what each of its parameters holds.  */
using visit = std::pair<tree, std::vector<holds>>;

bool
followable_p (tree target, int arguments)
{
  return TREE_CODE (target) == FUNCTION_DECL && segment_p (target)
         && DECL_SAVED_TREE (target) && decl_binds_to_current_def_p (target)
         && !TREE_THIS_VOLATILE (target)
         && VOID_TYPE_P (TREE_TYPE (TREE_TYPE (target)))
         && !lookup_attribute ("noipa", DECL_ATTRIBUTES (target))
         && list_length (DECL_ARGUMENTS (target)) == arguments;
}

/* Looks at each use of the pair in one function.  */
class use_check
{
public:
  explicit use_check (const visit &where);

  bool good = true;
  std::vector<visit> next;

private:
  holds held_by (tree expr) const;
  void check_goto (tree node);
  void check (tree *expr);

  std::map<tree, holds> m_parameters;
  std::set<tree> m_seen;
};

holds
use_check::held_by (tree expr) const
{
  STRIP_NOPS (expr);
  if (environment_name_p (expr))
    return TREE_CODE (TREE_TYPE (TREE_TYPE (expr))) == FUNCTION_TYPE
               ? holds::way_out
               : holds::environment;
  auto found = m_parameters.find (expr);
  return found == m_parameters.end () ? holds::other : found->second;
}

void
use_check::check_goto (tree node)
{
  std::vector<holds> passed;
  for (int i = 0; i < call_expr_nargs (node); i++)
    {
      tree &operand = CALL_EXPR_ARG (node, i);
      passed.push_back (held_by (operand));
      if (passed.back () == holds::other)
        check (&operand);
      else
        good &= !DECL_NONLOCAL (tree_strip_nop_conversions (operand));
    }
  size_t carried = passed.size ()
                   - std::count (passed.begin (), passed.end (), holds::other);
  if (!carried)
    return;
  if (passed.front () == holds::way_out)
    good &= carried == 2 && passed.back () == holds::environment;
  else if (followable_p (goto_target (node), passed.size () - 1))
    next.push_back (
        { goto_target (node), { passed.begin () + 1, passed.end () } });
  else
    good = false;
}

void
use_check::check (tree *expr)
{
  auto visit = [] (tree *node, int *descend, void *data) {
    auto *self = static_cast<use_check *> (data);
    if (DECL_P (*node))
      self->good &= self->held_by (*node) == holds::other;
    else if (!self->m_seen.insert (*node).second)
      *descend = 0;
    else if (parsed_goto_p (*node))
      *descend = 0, self->check_goto (*node);
    return NULL_TREE;
  };
  walk_tree (expr, visit, this, nullptr);
}

use_check::use_check (const visit &where)
{
  tree parameter = DECL_ARGUMENTS (where.first);
  for (holds held : where.second)
    {
      m_parameters[parameter] = held;
      good &= held == holds::other || !DECL_NONLOCAL (parameter);
      parameter = DECL_CHAIN (parameter);
    }
  check (&DECL_SAVED_TREE (where.first));
}

} // namespace

std::set<tree>
find_plain_returns (const std::vector<tree> &functions)
{
  std::vector<visit> pending, spoilt;
  for (tree fndecl : functions)
    if (!segment_p (fndecl) && wants_speed_p (fndecl) && params.plain_return)
      pending.push_back ({ fndecl, {} });
  std::set<tree> plain;
  for (const visit &start : pending)
    plain.insert (start.first);

  std::map<visit, std::vector<visit>> sources;
  std::map<tree, int> visits;
  while (!pending.empty ())
    {
      visit where = pending.back ();
      pending.pop_back ();
      use_check uses (where);
      if (!uses.good || ++visits[where.first] > params.plain_return)
        spoilt.push_back (where);
      else
        for (const visit &next : uses.next)
          {
            if (!sources.count (next))
              pending.push_back (next);
            sources[next].push_back (where);
          }
    }

  while (!spoilt.empty ())
    {
      visit where = spoilt.back ();
      spoilt.pop_back ();
      plain.erase (where.first);
      for (const visit &source : std::exchange (sources[where], {}))
        spoilt.push_back (source);
    }
  return plain;
}

} // namespace cbc
