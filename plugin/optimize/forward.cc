/* A function that stores a continuation, or passes one, often goes on to
   segments that merely use it.  Inlining those lets GCC see which continuation
   it is:

     sp->next = k;                sp->next = k;                sp->next = k;
     goto h (x, sp);       =>     goto sp->next (x + 1);  =>   goto k (x + 1);

   Then k is inlined in turn, and so on while that leads anywhere.

   Where only some paths use the continuation, as in a recursion, this amounts
   to unrolling.  That is worth its size only in the host of a fused cycle.  */

#include "gcc/gcc.h"

#include "optimize/edit.h"
#include "optimize/forward.h"
#include "optimize/guard.h"
#include "optimize/remark.h"
#include "optimize/split.h"
#include "params.h"
#include "segment.h"
#include "tail.h"

namespace cbc
{
namespace
{

/* Whether COUNT is next to nothing in the function NODE.  */
bool
negligible_p (profile_count count, const cgraph_node *node)
{
  return count.apply_scale (100, 1) < node->count;
}

class forwarder
{
public:
  forwarder (unit &owner, cgraph_node *host, bool partial)
      : m_unit (owner), m_host (host), m_partial (partial)
  {
  }

  void run (int allowance);

private:
  bool uses_continuation_p (cgraph_node *segment, int distance,
                            int room) const;
  bool carries_continuation_p (gcall *jump) const;
  bool worth_inlining_p (gcall *jump, int allowance) const;
  void simplify_and_note ();
  void explain () const;

  unit &m_unit;
  cgraph_node *m_host;
  bool m_partial;
  std::vector<gassign *> m_stores;
  std::set<gcall *> m_forwarded;
  node_set m_inlined; /* None is inlined twice.  */
};

/* Whether SEGMENT comes to an indirect goto within DISTANCE direct ones and
   ROOM instructions.  */
bool
forwarder::uses_continuation_p (cgraph_node *segment, int distance,
                                int room) const
{
  room -= m_unit.size (segment);
  if (room < 0 || segment == m_host || m_unit.obstacle (segment, m_host))
    return false;
  function *body = DECL_STRUCT_FUNCTION (segment->decl);
  std::vector<gcall *> jumps = transfers_in (body, transfer::jump);
  size_t uses = 0, detours = number_of_loops (body) - 1;
  for (gcall *jump : jumps)
    if (cgraph_node *next = m_unit.segment (gimple_call_fndecl (jump)))
      ++(distance && uses_continuation_p (next, distance - 1, room) ? uses
                                                                    : detours);
    else
      uses += !gimple_call_fndecl (jump);
  return uses && (m_partial || !detours);
}

bool
forwarder::carries_continuation_p (gcall *jump) const
{
  for (unsigned i = 0; i < gimple_call_num_args (jump); i++)
    if (m_unit.continuation (gimple_call_arg (jump, i)))
      return true;
  return std::any_of (
      m_stores.begin (), m_stores.end (), [&] (gassign *store) {
        return dominated_by_p (CDI_DOMINATORS, gimple_bb (jump),
                               gimple_bb (store));
      });
}

bool
forwarder::worth_inlining_p (gcall *jump, int allowance) const
{
  cgraph_node *target = m_unit.segment (gimple_call_fndecl (jump));
  return target && !m_inlined.count (target)
         && !negligible_p (gimple_bb (jump)->count, m_host)
         && m_unit.size (target) <= allowance && arguments_fit_p (jump, target)
         && (transfer_of (jump) == transfer::jump
             || !uncertain_target_p (jump))
         && (m_forwarded.count (jump) || carries_continuation_p (jump))
         && uses_continuation_p (target, params.forward_distance,
                                 params.forward_size);
}

void
forwarder::simplify_and_note ()
{
  /* GCC keeps the statement of a goto that it makes direct.  */
  std::set<gcall *> indirect;
  for (gcall *jump : m_unit.chain_calls (cfun))
    {
      if (transfer_of (jump) == transfer::jump)
        isolate_jump (jump);
      if (!gimple_call_fndecl (jump))
        indirect.insert (jump);
    }
  simplify ();

  m_stores = m_unit.continuation_stores (cfun);
  m_forwarded.clear ();
  for (gcall *jump : m_unit.chain_calls (cfun))
    if (cgraph_node *target = m_unit.segment (gimple_call_fndecl (jump));
        target && indirect.count (jump))
      {
        m_forwarded.insert (jump);
        remark (action::forwarded, m_host, target, gimple_location (jump));
      }
}

/* Say why the continuations that the host still hands on went no further.  */
void
forwarder::explain () const
{
  if (m_partial || !dump_enabled_p ())
    return;
  for (gcall *jump : m_unit.chain_calls (cfun))
    if (cgraph_node *target = m_unit.segment (gimple_call_fndecl (jump));
        target && target != m_host
        && !negligible_p (gimple_bb (jump)->count, m_host)
        && carries_continuation_p (jump))
      {
        const char *why = m_unit.obstacle (target, m_host);
        if (!why)
          why = uses_continuation_p (target, params.forward_distance,
                                     params.forward_size)
                    ? "the code would grow too much"
                    : "no use of the continuation is near enough";
        remark_missed ("forwarding into", target, why, gimple_location (jump));
      }
}

/* Let the host grow by about ALLOWANCE instructions at most.  */
void
forwarder::run (int allowance)
{
  editing scope (m_unit, m_host);
  for (int round = 0; round < params.forward_rounds; round++)
    {
      simplify_and_note ();
      free_dominance_info (CDI_DOMINATORS);
      if (int added = m_partial ? split_indirect_jumps (allowance) : 0)
        {
          allowance -= added;
          continue;
        }
      calculate_dominance_info (CDI_DOMINATORS);
      std::vector<gcall *> chosen;
      for (gcall *jump : m_unit.chain_calls (cfun))
        if (worth_inlining_p (jump, allowance))
          {
            cgraph_node *target = m_unit.segment (gimple_call_fndecl (jump));
            allowance -= m_unit.size (target)
                         + guard_size * uncertain_target_p (jump);
            m_inlined.insert (target);
            chosen.push_back (jump);
          }
      if (chosen.empty ())
        return explain ();

      free_dominance_info (CDI_DOMINATORS);
      for (gcall *&jump : chosen)
        if (uncertain_target_p (jump))
          jump = guard_jump (jump, m_unit.segment (gimple_call_fndecl (jump)),
                             profile_probability::very_likely ());
      repair ();
      inline_jumps (chosen);
    }
}

/* Whether NODE is only still called by the other arms of guards.  */
bool
bypassed_p (cgraph_node *node)
{
  for (cgraph_edge *e = node->callers; e; e = e->next_caller)
    if (!negligible_p (e->count, e->caller))
      return false;
  return node->callers;
}

} // namespace

bool
makes_continuation_p (const unit &owner, cgraph_node *node)
{
  ipa_ref *reference;
  for (unsigned i = 0; node->iterate_reference (i, reference); i++)
    if (is_a<cgraph_node *> (reference->referred)
        && owner.segment (reference->referred->decl))
      return true;
  return false;
}

void
unroll_recursion (unit &owner, cgraph_node *host, int allowance)
{
  if (makes_continuation_p (owner, host))
    forwarder (owner, host, true).run (allowance);
}

void
forward_continuations (unit &owner, bool segments, int reserve)
{
  /* Guards take addresses too, so note now which are continuations.  */
  std::unordered_map<cgraph_node *, bool> address_taken;
  for (cgraph_node *node : owner.functions ())
    address_taken[node] = node->address_taken;
  node_list callers_first (symtab->cgraph_count);
  callers_first.resize (ipa_reverse_postorder (callers_first.data ()));
  for (cgraph_node *node : callers_first)
    if (address_taken.count (node) && segment_p (node->decl) == segments
        && wants_speed_p (node->decl) && makes_continuation_p (owner, node)
        && (address_taken[node] || !bypassed_p (node)))
      forwarder (owner, node, false).run (owner.budget () - reserve);
}

} // namespace cbc
