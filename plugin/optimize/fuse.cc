/* Each member is inlined once, under a label, with variables for its
   parameters:

     __code a (int x)              __code a (int x)
     { goto b (x + 1); }           {
                             =>    a: y = x + 1; goto b;
     __code b (int y)              b: if (p == a) { x = y; goto a; }
     { goto p (y); }                  goto p (y);
                                   }

   GCC's own passes then keep those variables in registers, and see the
   loops.  */

#include "gcc/gcc.h"

#include "gcc/emit.h"
#include "optimize/edit.h"
#include "optimize/fuse.h"
#include "optimize/guard.h"
#include "optimize/loops.h"
#include "optimize/remark.h"
#include "params.h"
#include "qualifiers.h"
#include "segment.h"
#include "tail.h"

namespace cbc
{
namespace
{

/* Where a member starts within the host.  */
struct entry
{
  basic_block block = nullptr;
  std::vector<tree> parameters;
};

class fusion
{
public:
  fusion (const unit &owner, cgraph_node *host) : m_unit (owner), m_host (host)
  {
  }

  void run (const node_list &members, const guess_table &guesses);

private:
  std::vector<const likely_list *> number_gotos (const node_list &members,
                                                 const guess_table &guesses);
  void open_host ();
  gcall *open_member (cgraph_node *member, basic_block hub);
  void adopt_aggregates ();
  void test_bindings (const node_list &members, basic_block hub);
  void connect (gcall *jump, const likely_list &guessed, bool own);
  void branch (gcall *jump, const entry &target);

  const unit &m_unit;
  cgraph_node *m_host;
  std::unordered_map<cgraph_node *, entry> m_entries;
  /* Says at run time that no member has been interposed; or null.  */
  tree m_binding = NULL_TREE;
  /* A goto to each member, which a debugger shows as its caller.  */
  std::unordered_map<cgraph_node *, location_t> m_arrivals;
};

tree
variable_for (tree parameter)
{
  tree type = TYPE_MAIN_VARIANT (TREE_TYPE (parameter));
  return is_gimple_reg_type (type) ? create_tmp_reg (type)
                                   : create_tmp_var (type);
}

/* Make the start of the host's own body a place that can be branched to.  */
void
fusion::open_host ()
{
  basic_block first
      = split_edge (single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (cfun)));
  entry &own = m_entries[m_host];
  own.block = split_edge (single_succ_edge (first));

  for (tree p = DECL_ARGUMENTS (m_host->decl); p; p = DECL_CHAIN (p))
    {
      own.parameters.push_back (is_gimple_reg (p) ? variable_for (p) : p);
      /* The body's name for the parameter now stands for the variable.  */
      tree name = detach_parameter (p);
      if (!name)
        continue;
      reset_flow_sensitive_info (name);
      emit_at_end (
          first,
          gimple_build_assign (own.parameters.back (),
                               get_or_create_ssa_default_def (cfun, p)),
          UNKNOWN_LOCATION);
      emit_at_end (own.block,
                   gimple_build_assign (name, own.parameters.back ()),
                   UNKNOWN_LOCATION);
      if (MAY_HAVE_DEBUG_BIND_STMTS && target_for_debug_bind (p))
        emit_at_end (own.block, gimple_build_debug_bind (p, name, nullptr),
                     UNKNOWN_LOCATION);
    }
}

/* Make the entry of MEMBER, for now a successor of HUB, and return the goto
   to inline there.  */
gcall *
fusion::open_member (cgraph_node *member, basic_block hub)
{
  entry &start = m_entries[member];
  start.block = create_empty_bb (EXIT_BLOCK_PTR_FOR_FN (cfun)->prev_bb);
  add_bb_to_loop (start.block, hub->loop_father);
  start.block->count
      = member->count.ipa ().nonzero_p () ? member->count : hub->count;
  make_edge (hub, start.block, EDGE_FAKE)->probability
      = profile_probability::never ();

  auto_vec<tree> arguments;
  for (tree p = DECL_ARGUMENTS (member->decl); p; p = DECL_CHAIN (p))
    {
      tree value = variable_for (p);
      start.parameters.push_back (value);
      if (is_gimple_reg (value))
        {
          value = make_ssa_name (TREE_TYPE (value));
          emit_at_end (start.block,
                       gimple_build_assign (value, start.parameters.back ()),
                       UNKNOWN_LOCATION);
        }
      arguments.safe_push (value);
    }

  location_t loc = m_arrivals[member];
  gcall *jump = gimple_build_call_vec (member->decl, arguments);
  set_transfer (jump, transfer::jump);
  emit_at_end (start.block, jump, loc);
  return_result_of (jump);
  return jump;
}

/* The inliner starts a body by copying each aggregate argument.  Have the
   gotos store straight into those copies instead.  */
void
fusion::adopt_aggregates ()
{
  std::unordered_map<tree, std::vector<gimple *>> readers;
  for_each_statement (cfun, [&] (gimple *stmt) {
    for_each_access (stmt, [&] (tree base, bool store) {
      if (!store)
        readers[base].push_back (stmt);
    });
  });

  for (auto &[member, start] : m_entries)
    for (tree &parameter : start.parameters)
      {
        const std::vector<gimple *> &uses = readers[parameter];
        if (member == m_host || !AGGREGATE_TYPE_P (TREE_TYPE (parameter))
            || uses.size () != 1 || gimple_bb (uses[0]) != start.block
            || !gimple_assign_single_p (uses[0])
            || gimple_assign_rhs1 (uses[0]) != parameter
            || !VAR_P (gimple_assign_lhs (uses[0])))
          continue;
        parameter = gimple_assign_lhs (uses[0]);
        TREE_READONLY (parameter) = 0;
        delete_statement (uses[0]);
      }
}

/* If only a size_t (params.binding_tests) MEMBERS can be interposed, one test
   on entry, in HUB, costs less than one at each goto.  */
void
fusion::test_bindings (const node_list &members, basic_block hub)
{
  node_list doubtful;
  std::copy_if (members.begin (), members.end (),
                std::back_inserter (doubtful), interposable_p);
  std::vector<gcall *> gotos = calls_in (cfun, [this] (gcall *call) {
    return m_entries.count (m_unit.segment (gimple_call_fndecl (call)))
           && uncertain_target_p (call);
  });
  if (gotos.empty () || doubtful.size () > size_t (params.binding_tests))
    return;
  m_binding = emit_binding_test (hub, doubtful);

  /* Only the host's own body runs if the test fails.  */
  std::vector<basic_block> own
      = blocks_between (m_entries[m_host].block, EXIT_BLOCK_PTR_FOR_FN (cfun));
  std::set<basic_block> untested (own.begin (), own.end ());
  for (basic_block bb : blocks_between (hub, EXIT_BLOCK_PTR_FOR_FN (cfun)))
    if (bb != hub && !untested.count (bb))
      use_local_names (bb, doubtful);
}

/* Replace JUMP, which is direct, by a branch to TARGET.  */
void
fusion::branch (gcall *jump, const entry &target)
{
  isolate_jump (jump);
  auto is_parameter = [&] (tree decl) {
    return std::count (target.parameters.begin (), target.parameters.end (),
                       decl)
           != 0;
  };

  /* Read every argument before any of the memory that it may be in is set.  */
  size_t in_memory
      = std::count_if (target.parameters.begin (), target.parameters.end (),
                       [] (tree p) { return !is_gimple_reg (p); });
  std::vector<tree> values;
  for (tree parameter : target.parameters)
    {
      tree value = gimple_call_arg (jump, values.size ());
      tree base = get_base_address (value);
      if (is_gimple_reg_type (TREE_TYPE (parameter)))
        value = emit_value (jump, fold_convert (TREE_TYPE (parameter), value));
      else if (value != parameter && in_memory > 1
               && (!DECL_P (base) || is_parameter (base)))
        value = emit_value (jump, value);
      values.push_back (value);
    }
  for (size_t i = 0; i < values.size (); i++)
    if (values[i] != target.parameters[i])
      emit_before (jump,
                   gimple_build_assign (target.parameters[i], values[i]));

  for (gimple *clobber : clobbers_after (jump))
    if (is_parameter (gimple_assign_lhs (clobber)))
      delete_statement (clobber);

  basic_block bb = gimple_bb (jump);
  location_t loc = gimple_location (jump);
  delete_statement (gsi_stmt (gsi_last_bb (bb)));
  delete_statement (jump);
  remove_edge (single_succ_edge (bb));
  make_single_succ_edge (bb, target.block, EDGE_FALLTHRU)->goto_locus = loc;
}

/* Have JUMP branch to whichever of the GUESSED targets are members.  OWN says
   that it is in the host's own body.  */
void
fusion::connect (gcall *jump, const likely_list &guessed, bool own)
{
  likely_list targets;
  /* Inlining may have made the goto direct.  */
  for (const likely_target &target :
       gimple_call_fndecl (jump)
           ? likely_list{ { m_unit.segment (gimple_call_fndecl (jump)), {} } }
           : guessed)
    if (m_entries.count (target.segment)
        && arguments_fit_p (jump, target.segment))
      targets.push_back (target);

  /* Every way from the host's own body into a member passes the test.  */
  if (m_binding && own && !targets.empty ())
    jump = guard_binding (jump, m_binding);

  int remaining = targets.size ();
  profile_probability rest = profile_probability::always ();
  for (auto [target, share] : targets)
    {
      if (!uncertain_target_p (jump)
          || (m_binding && gimple_call_fndecl (jump)))
        return branch (jump, m_entries[target]);
      remark (action::guarded, m_host, target, gimple_location (jump));
      /* Without a profile, the targets share nearly everything evenly.  */
      profile_probability likely
          = profile_probability::very_likely ().apply_scale (1, remaining--);
      if (share.initialized_p ())
        likely = share / std::exchange (rest, rest - share);
      branch (guard_jump (jump, target, likely), m_entries[target]);
    }
}

/* The inliner keeps a statement's uid, so that says which guesses are a copied
   goto's.  Return them by uid.  */
std::vector<const likely_list *>
fusion::number_gotos (const node_list &members, const guess_table &guesses)
{
  std::vector<const likely_list *> numbered;
  for (cgraph_node *member : members)
    {
      auto guess = guesses.at (member).begin ();
      for (gcall *jump :
           transfers_in (DECL_STRUCT_FUNCTION (member->decl), transfer::jump))
        {
          gimple_set_uid (jump, numbered.size ());
          for (auto [target, share] : *guess)
            m_arrivals.emplace (target,
                                LOCATION_LOCUS (gimple_location (jump)));
          numbered.push_back (&*guess++);
        }
    }
  return numbered;
}

void
fusion::run (const node_list &members, const guess_table &guesses)
{
  std::vector<const likely_list *> numbered = number_gotos (members, guesses);
  std::set<unsigned> own;
  for (gcall *jump : transfers_in (cfun, transfer::jump))
    own.insert (gimple_uid (jump));
  open_host ();

  /* The inliner deletes what cannot be reached, hence the fake edges.  */
  basic_block hub = single_succ (ENTRY_BLOCK_PTR_FOR_FN (cfun));
  std::vector<gcall *> bodies;
  for (cgraph_node *member : members)
    if (member != m_host)
      bodies.push_back (open_member (member, hub));
  if (!bodies.empty ())
    inline_jumps (bodies);
  adopt_aggregates ();
  forget_restrict ();
  test_bindings (members, hub);

  for (gcall *jump : transfers_in (cfun, transfer::jump))
    connect (jump, *numbered.at (gimple_uid (jump)),
             own.count (gimple_uid (jump)));
  remove_fake_edges ();

  std::vector<basic_block> starts;
  for (cgraph_node *member : members)
    starts.push_back (m_entries[member].block);
  shape_loops (starts);
}

} // namespace

void
fuse (unit &owner, cgraph_node *host, const node_list &members,
      const guess_table &guesses)
{
  editing scope (owner, host);
  for (cgraph_node *member : members)
    remark (action::fused, host, member, DECL_SOURCE_LOCATION (member->decl));
  fusion (owner, host).run (members, guesses);
}

} // namespace cbc
