/* Changing the body of a function, with GCC's own inliner and passes.  */

#include "gcc/gcc.h"

#include "gcc/emit.h"
#include "optimize/edit.h"

namespace cbc
{
namespace
{

/* Run PASS, which belongs to no list of passes, on the current function.  */
void
run_pass (opt_pass *pass)
{
  /* The edges would go stale.  */
  cgraph_node::get (current_function_decl)->remove_callees ();
  opt_pass *outer = current_pass;
  const char *outer_dump = std::exchange (dump_file_name, nullptr);
  pass->static_pass_number = -1; /* It has no dump file of its own.  */
  execute_one_pass (pass);
  dump_file_name = outer_dump;
  current_pass = outer;
  free_dominance_info (CDI_DOMINATORS);
  free_dominance_info (CDI_POST_DOMINATORS);
}

} // namespace

editing::editing (unit &owner, cgraph_node *node)
    : m_unit (owner), m_node (node)
{
  push_cfun (DECL_STRUCT_FUNCTION (node->decl));
  gimple_register_cfg_hooks ();
  bitmap_obstack_initialize (nullptr);
  free_dominance_info (CDI_DOMINATORS);
}

editing::~editing ()
{
  repair ();
  cgraph_edge::rebuild_edges ();
  bitmap_obstack_release (nullptr);
  pop_cfun ();
  m_unit.update (m_node);
}

void
repair ()
{
  finish_editing ();
  cleanup_tree_cfg (TODO_update_ssa);
  update_ssa (TODO_update_ssa);
  free_dominance_info (CDI_DOMINATORS);
}

void
rotate_loops ()
{
  static opt_pass *const pass = make_pass_ch (g);
  run_pass (pass);
}

void
simplify ()
{
  static opt_pass *const passes[]
      = { make_pass_forwprop (g), make_pass_fre (g), make_pass_dce (g) };
  repair ();
  execute_update_addresses_taken ();
  rotate_loops ();
  for (opt_pass *pass : passes)
    run_pass (pass);
}

bool
arguments_fit_p (const gcall *call, const cgraph_node *segment)
{
  unsigned i = 0;
  for (tree p = DECL_ARGUMENTS (segment->decl); p; p = DECL_CHAIN (p), i++)
    {
      if (i == gimple_call_num_args (call))
        return false;
      /* Small integers may have been promoted.  */
      tree type = TREE_TYPE (gimple_call_arg (call, i));
      bool scalars
          = (INTEGRAL_TYPE_P (type) && INTEGRAL_TYPE_P (TREE_TYPE (p))
             && TYPE_PRECISION (type) >= TYPE_PRECISION (TREE_TYPE (p)))
            || (POINTER_TYPE_P (type) && POINTER_TYPE_P (TREE_TYPE (p)));
      if (!scalars && !useless_type_conversion_p (TREE_TYPE (p), type))
        return false;
    }
  return i == gimple_call_num_args (call)
         && comp_type_attributes (gimple_call_fntype (call),
                                  TREE_TYPE (segment->decl))
         && useless_type_conversion_p (gimple_call_return_type (call),
                                       TREE_TYPE (TREE_TYPE (segment->decl)));
}

void
inline_jumps (const std::vector<gcall *> &jumps)
{
  std::vector<function *> bodies;
  for (gcall *jump : jumps)
    {
      tree target = cgraph_node::get (gimple_call_fndecl (jump))
                        ->ultimate_alias_target ()
                        ->decl;
      bodies.push_back (DECL_STRUCT_FUNCTION (target));
      gimple_call_set_fndecl (jump, target);
      gimple_call_set_fntype (jump, TREE_TYPE (target));
      /* The debugger sees an inlined body only if its call is in a scope.  */
      if (!gimple_block (jump))
        gimple_set_block (jump, DECL_INITIAL (current_function_decl));
    }

  /* The inliner keeps the edges up to date, but not the references.  */
  cgraph_edge::rebuild_edges ();
  cgraph_node::get (current_function_decl)->remove_all_references ();
  for (gcall *jump : jumps)
    {
      cgraph_edge *edge
          = cgraph_node::get (current_function_decl)->get_edge (jump);
      edge->inline_failed = CIF_OK;
      DECL_POSSIBLY_INLINED (edge->callee->decl) = true;
      clone_callee_for_inlining (edge);
    }
  /* GCC's inliner is done with these, and would not expect to see them
     again.  */
  for (function *body : bodies)
    body->after_inlining = false;
  optimize_inline_calls (current_function_decl);
  for (function *body : bodies)
    body->after_inlining = true;
}

} // namespace cbc
