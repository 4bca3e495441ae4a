/* A segment's frame is gone when its target starts.  So the first of these is
   an error, and the second draws a warning:

     int local, *p = &local;         char text[16];
     goto f (p + 1);                 c->p = text;
                                     goto f (c);

   Each comes from a forward data flow over the statements as written.  */

#include "gcc/gcc.h"

#include "check/frame-pointers.h"
#include "check/points-to.h"
#include "segment.h"

namespace cbc
{
namespace
{

/* Segments that only keep_segments_for_checking keeps.  */
std::set<unsigned> kept;

/* After this many sweeps, nothing is known at the head of a loop.  That bounds
   the time.  */
constexpr unsigned patient_sweeps = 8;

/* The data flow over the current function.  */
class flow
{
public:
  flow (object_table &objects, certainty level);

  points_to &
  pointers ()
  {
    return m_pointers;
  }

  /* The state just before JUMP, or null if that cannot be reached.  */
  const memory_state *before (gcall *jump) const;

private:
  bool visit (basic_block bb);
  bool pass_on (edge e, const memory_state &now);

  points_to m_pointers;
  bool m_patient = true;
  std::vector<int> m_rank; /* Each block's place in reverse postorder.  */
  std::vector<std::optional<memory_state>> m_entering;
  std::unordered_map<gimple *, memory_state> m_at_jump;
};

flow::flow (object_table &objects, certainty level)
    : m_pointers (objects, level), m_rank (last_basic_block_for_fn (cfun)),
      m_entering (m_rank.size ())
{
  std::vector<int> order (n_basic_blocks_for_fn (cfun));
  order.resize (
      pre_and_rev_post_order_compute_fn (cfun, nullptr, order.data (), false));
  for (size_t i = 0; i < order.size (); i++)
    m_rank[order[i]] = i + 1;
  m_entering[single_succ (ENTRY_BLOCK_PTR_FOR_FN (cfun))->index].emplace ();

  bool changed = true;
  for (unsigned sweep = 0; changed && sweep < patient_sweeps + 2; sweep++)
    {
      m_patient = sweep < patient_sweeps;
      changed = !m_patient;
      for (int index : order)
        changed |= visit (BASIC_BLOCK_FOR_FN (cfun, index));
    }
}

/* Take NOW along E.  Return whether that needs another sweep.  */
bool
flow::pass_on (edge e, const memory_state &now)
{
  std::optional<memory_state> &known = m_entering[e->dest->index];
  bool backward = m_rank[e->dest->index] <= m_rank[e->src->index];
  if (!known || single_pred_p (e->dest))
    known = now;
  else if (backward && !m_patient)
    m_pointers.meet (*known, memory_state ());
  else
    return m_pointers.meet (*known, now) && backward;
  return false;
}

bool
flow::visit (basic_block bb)
{
  memory_state now = m_entering[bb->index].value_or (memory_state ());
  bool changed = false;
  for (gimple_stmt_iterator gsi = gsi_start_bb (bb); !gsi_end_p (gsi);
       gsi_next (&gsi))
    {
      if (transfer_of (gsi_stmt (gsi)) == transfer::jump)
        m_at_jump[gsi_stmt (gsi)] = now;
      changed |= m_pointers.execute (now, gsi_stmt (gsi));
    }
  edge e;
  edge_iterator ei;
  FOR_EACH_EDGE (e, ei, bb->succs)
    if (e->dest->index != EXIT_BLOCK)
      changed |= pass_on (e, now);
  return changed;
}

const memory_state *
flow::before (gcall *jump) const
{
  auto found = m_at_jump.find (jump);
  return found == m_at_jump.end () ? nullptr : &found->second;
}

/* The user's declaration of what P points to, or null.  */
tree
declaration_of (const pointer &p)
{
  tree decl = p.target.local;
  bool allocated
      = TREE_CODE (decl) == FUNCTION_DECL && fndecl_built_in_p (decl);
  return allocated || !DECL_NAME (decl) || DECL_ARTIFICIAL (decl) ? NULL_TREE
                                                                  : decl;
}

void
show_declaration (tree decl)
{
  if (decl)
    inform (DECL_SOURCE_LOCATION (decl), "declared here");
}

/* Report JUMP if TARGET, which may be null, is nested in the segment.  */
bool
report_nested (gcall *jump, tree target)
{
  if (!target || TREE_CODE (target) != FUNCTION_DECL
      || decl_function_context (target) != current_function_decl)
    return false;
  error_at (gimple_location (jump),
            "%<goto%> to nested function %qD, whose lifetime ends with the "
            "jump",
            target);
  return true;
}

void
report_pointer (location_t loc, const pointer &p)
{
  auto_diagnostic_group group;
  tree decl = declaration_of (p);
  if (decl && TREE_CODE (decl) == FUNCTION_DECL)
    error_at (loc,
              "%<goto%> passes nested function %qD, whose lifetime ends with "
              "the jump",
              decl);
  else if (decl)
    error_at (loc,
              "%<goto%> passes a pointer to %qD, whose lifetime ends with the "
              "jump",
              decl);
  else
    error_at (loc,
              "%<goto%> passes a pointer into the frame of %qD, whose "
              "lifetime ends with the jump",
              current_function_decl);
  show_declaration (decl);
}

bool
report_passed (points_to &pointers, const memory_state &now, gcall *jump)
{
  for (auto [offset, held] : pointers.contents_of (now, gimple_call_fn (jump)))
    if (report_nested (jump, held.target.local))
      return true;
  for (unsigned i = 0; i < gimple_call_num_args (jump); i++)
    for (auto [offset, held] :
         pointers.contents_of (now, gimple_call_arg (jump, i)))
      if (held.dangles_p ())
        {
          report_pointer (gimple_location (jump), held);
          return true;
        }
  return false;
}

/* A pointer into the frame that ARGUMENT may hold or lead to.  Whether a
   pointer itself dangles often depends on the path, so that draws none.  */
std::optional<pointer>
find_stored (points_to &pointers, const memory_state &now, tree argument)
{
  if (AGGREGATE_TYPE_P (TREE_TYPE (argument)))
    for (auto [offset, held] : pointers.contents_of (now, argument))
      if (held.dangles_p ())
        return held;
  return pointers.stored_behind (now, argument);
}

bool
report_stored (points_to &pointers, const memory_state &now, gcall *jump)
{
  std::optional<pointer> found;
  for (unsigned i = 0; !found && i < gimple_call_num_args (jump); i++)
    found = find_stored (pointers, now, gimple_call_arg (jump, i));
  if (!found)
    return false;

  auto_diagnostic_group group;
  tree decl = declaration_of (*found);
  if (warning_at (gimple_location (jump), OPT_Wreturn_local_addr,
                  decl ? "%<goto%> passes an object that may hold a pointer "
                         "to local %qD, whose lifetime ends with the jump"
                       : "%<goto%> passes an object that may hold a pointer "
                         "into the frame of %qD, whose lifetime ends with "
                         "the jump",
                  decl ? decl : current_function_decl))
    show_declaration (decl);
  return true;
}

/* Call REPORT on each of JUMPS, and keep those that it passes over.  */
void
drop_reported (std::vector<gcall *> &jumps,
               const std::function<bool (gcall *)> &report)
{
  jumps.erase (std::remove_if (jumps.begin (), jumps.end (), report),
               jumps.end ());
}

void
check_jumps (object_table &objects, certainty level,
             std::vector<gcall *> &jumps,
             bool (*report) (points_to &, const memory_state &, gcall *))
{
  if (jumps.empty ())
    return;
  flow solved (objects, level);
  drop_reported (jumps, [&] (gcall *jump) {
    const memory_state *now = solved.before (jump);
    return now && !objects.exhausted_p ()
           && report (solved.pointers (), *now, jump);
  });
}

} // namespace

void
keep_segments_for_checking ()
{
  cgraph_node *node;
  FOR_EACH_DEFINED_FUNCTION (node)
    if (segment_p (node->decl) && !node->force_output
        && !DECL_EXTERNAL (node->decl))
      {
        node->force_output = true;
        kept.insert (DECL_UID (node->decl));
      }
}

unsigned
check_frame_pointers (function *fun)
{
  if (kept.erase (DECL_UID (fun->decl)))
    cgraph_node::get (fun->decl)->force_output = false;
  if (!segment_p (fun->decl))
    return 0;

  std::vector<gcall *> jumps = transfers_in (fun, transfer::jump);
  drop_reported (jumps, [] (gcall *jump) {
    return report_nested (jump, gimple_call_fndecl (jump));
  });
  object_table objects;
  if (objects.frame_addressed_p ())
    {
      check_jumps (objects, certainty::certain, jumps, report_passed);
      check_jumps (objects, certainty::possible, jumps, report_stored);
    }
  return 0;
}

} // namespace cbc
