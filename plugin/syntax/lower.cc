/* Turn each parsed goto into a flagged call and a return.

   Where leaving a segment's scopes takes work, the call moves out of them:

     { int v[n];                     { int v[n];
       goto f (v[0]); }      =>        t = v[0]; goto exit; }
                                     return;
                                   exit:
                                     f (t); return;  */

#include "gcc/gcc.h"

#include "segment.h"
#include "syntax/build.h"
#include "syntax/call.h"
#include "syntax/environment.h"
#include "syntax/goto.h"
#include "syntax/kept-frames.h"
#include "syntax/link-guard.h"
#include "syntax/lower.h"
#include "syntax/plain-return.h"

namespace cbc
{
namespace
{

/* AddressSanitizer checks a variable that has moved to a register by where its
   value may flow, and to GCC any call may lead to any landing of __return.  */
void
keep_in_memory (tree *node)
{
  if (TREE_CODE (*node) == DECL_EXPR && VAR_P (DECL_EXPR_DECL (*node)))
    add_attribute (DECL_EXPR_DECL (*node), ASAN_USE_AFTER_SCOPE_ATTRIBUTE);
}

/* A label outside of all scopes, with the calls that are made there.  */
struct way_out
{
  tree label;
  tree choice = NULL_TREE; /* Says which call, if there may be several.  */
  std::vector<tree> calls = {};
  std::map<std::vector<tree>, size_t> indices
      = {}; /* Of calls, by operands.  */
  std::map<tree, std::vector<tree>> variables = {}; /* By type.  */
};

/* GCC's work on a cleanup grows with the square of the labels and variables
   that lead past it.  So beyond this many gotos, the rest share a way out.  */
constexpr size_t ways_out_limit = 16;

/* And beyond this many calls there, those of one type share a pointer.  */
constexpr size_t direct_calls_limit = 64;

/* Lowers the current function.  */
class function_lowering
{
public:
  /* PLAIN says that its __return, if it has one, never unwinds.  */
  function_lowering (kept_frames &frames, bool plain)
      : m_frames (frames), m_plain (plain)
  {
  }

  void run ();

private:
  void inspect (tree node);
  void use_environment (tree name);
  tree lower_goto (tree node);
  tree lower_jump (tree call);
  tree lower_start (tree call);
  tree evaluate_in_scope (tree *operand, way_out &way,
                          std::map<tree, size_t> &taken);
  tree add_variable (tree type);
  tree leave (location_t loc) const;
  tree call_and_leave (tree call) const;
  tree exit_statements () const;

  kept_frames &m_frames;
  bool m_plain;
  tree m_fndecl = current_function_decl;
  bool m_segment = segment_p (m_fndecl);
  bool m_cleanups = false;
  bool m_scopes_need_work = asan_sanitize_use_after_scope ();
  location_t m_latest = DECL_SOURCE_LOCATION (m_fndecl);
  std::optional<environment> m_environment;
  tree m_variables = NULL_TREE;
  std::vector<way_out> m_ways_out;
};

void
function_lowering::use_environment (tree name)
{
  if (m_segment)
    error_at (DECL_CONTEXT (name) == m_fndecl ? DECL_SOURCE_LOCATION (name)
                                              : m_latest,
              "%qD used in a code segment", name);
  else if (DECL_CONTEXT (name) != m_fndecl)
    sorry_at (m_latest, "%qD in both a function and one nested in it", name);
  else
    {
      if (!m_environment)
        {
          m_environment.emplace (!m_plain);
          m_variables = m_environment->variable ();
        }
      m_environment->define (name);
    }
}

void
function_lowering::inspect (tree node)
{
  m_latest = EXPR_LOC_OR_LOC (node, m_latest);
  if (environment_name_p (node))
    use_environment (node);
  else if (TREE_CODE (node) == TRY_FINALLY_EXPR)
    m_cleanups = m_scopes_need_work = true;
  else if (TREE_CODE (node) == DECL_EXPR && VAR_P (DECL_EXPR_DECL (node)))
    m_scopes_need_work
        |= int_size_in_bytes (TREE_TYPE (DECL_EXPR_DECL (node))) < 0;
  else if (m_segment && TREE_CODE (node) == RETURN_EXPR
           && TREE_OPERAND (node, 0) && VOID_TYPE_P (current_result_type ()))
    error_at (m_latest, "%<return%> with a value in a code segment");
}

/* Leave the function with no value from a chain.  */
tree
function_lowering::leave (location_t loc) const
{
  tree type = current_result_type ();
  if (TREE_THIS_VOLATILE (m_fndecl))
    return unchecked_call (builtin_decl_explicit (BUILT_IN_UNREACHABLE), {},
                           loc);
  return return_statement (
      VOID_TYPE_P (type) ? NULL_TREE : build_zero_cst (type), loc);
}

/* CALL and what follows it, in a function without an environment.  */
tree
function_lowering::call_and_leave (tree call) const
{
  location_t loc = EXPR_LOC_OR_LOC (call, input_location);
  if (hands_on_result_p (call) && !TREE_THIS_VOLATILE (m_fndecl))
    return return_statement (converted_result (call, loc), loc);
  return sequence ({ call, leave (loc) });
}

/* Replace *OPERAND by a variable of the whole function, which is not among
   those TAKEN, and return the statement that sets it.  */
tree
function_lowering::evaluate_in_scope (tree *operand, way_out &way,
                                      std::map<tree, size_t> &taken)
{
  if (CONSTANT_CLASS_P (*operand) && !way.choice)
    return NULL_TREE;
  tree value = *operand;
  if (POINTER_TYPE_P (TREE_TYPE (value))
      && variably_modified_type_p (TREE_TYPE (value), NULL_TREE))
    value = fold_convert (ptr_type_node, value);
  tree type = TYPE_MAIN_VARIANT (TREE_TYPE (value));
  std::vector<tree> &variables = way.variables[type];
  if (taken[type] == variables.size ())
    variables.push_back (add_variable (type));
  *operand = variables[taken[type]++];
  return assignment (*operand, value, input_location);
}

tree
function_lowering::add_variable (tree type)
{
  tree variable = build_temporary (type, input_location);
  DECL_CHAIN (variable) = std::exchange (m_variables, variable);
  return variable;
}

tree
function_lowering::lower_jump (tree call)
{
  location_t loc = EXPR_LOCATION (call);
  if (!m_scopes_need_work)
    return call_and_leave (call);

  if (m_ways_out.size () < ways_out_limit)
    m_ways_out.push_back ({ create_artificial_label (loc) });
  way_out &way = m_ways_out.back ();
  if (m_ways_out.size () == ways_out_limit && !way.choice)
    way.choice = add_variable (integer_type_node);

  std::vector<tree> statements;
  std::map<tree, size_t> taken;
  tree target = addressed_function (CALL_EXPR_FN (call));
  if (!target
      || (way.calls.size () >= direct_calls_limit && segment_p (target)
          && returns_p (call) && DECL_FILE_SCOPE_P (target)))
    statements.push_back (
        evaluate_in_scope (&CALL_EXPR_FN (call), way, taken));
  std::vector<tree> operands
      = { DECL_P (CALL_EXPR_FN (call)) ? CALL_EXPR_FN (call) : target };
  for (int i = 0; i < call_expr_nargs (call); i++)
    {
      statements.push_back (
          evaluate_in_scope (&CALL_EXPR_ARG (call, i), way, taken));
      operands.push_back (CALL_EXPR_ARG (call, i));
    }

  auto [known, added] = way.indices.emplace (operands, way.calls.size ());
  if (added)
    way.calls.push_back (call_and_leave (call));
  if (way.choice)
    statements.push_back (assignment (
        way.choice, build_int_cst (integer_type_node, known->second), loc));
  statements.push_back (
      build1_loc (loc, GOTO_EXPR, void_type_node, way.label));
  return sequence (statements);
}

/* The ways out, behind the function's own statements.  */
tree
function_lowering::exit_statements () const
{
  tree fall_off = return_statement (NULL_TREE, cfun->function_end_locus);
  std::vector<tree> statements
      = { TREE_THIS_VOLATILE (m_fndecl) ? leave (cfun->function_end_locus)
                                        : fall_off };
  for (const way_out &way : m_ways_out)
    statements.insert (statements.end (),
                       { build1 (LABEL_EXPR, void_type_node, way.label),
                         way.choice ? switch_statement (way.choice, way.calls)
                                    : way.calls.front () });
  return sequence (statements);
}

tree
function_lowering::lower_start (tree call)
{
  if (m_environment)
    return m_environment->start_chain (call, m_cleanups);
  return call_and_leave (call);
}

tree
function_lowering::lower_goto (tree node)
{
  /* There is no target after an error in the operand.  */
  tree call
      = call_expr_nargs (node) ? build_goto_call (node) : error_mark_node;
  if (TREE_CODE (call) == CALL_EXPR && m_segment)
    {
      tree written = std::exchange (call, make_jumpable (call));
      m_frames.note_jump (written, call != written && call != error_mark_node);
    }
  else if (TREE_CODE (call) == CALL_EXPR)
    m_frames.note_start (call);
  if (call == error_mark_node)
    return leave (EXPR_LOCATION (node));
  if (TREE_CODE (call) != CALL_EXPR)
    return lower_start (call);
  flag_goto (call);
  if (!m_segment)
    return lower_start (call);
  return sequence ({ pin_convention (call), lower_jump (call) });
}

void
function_lowering::run ()
{
  if (m_segment
      && lookup_attribute ("omp declare simd", DECL_ATTRIBUTES (m_fndecl)))
    error_at (m_latest, "a code segment cannot have SIMD clones, in which its "
                        "gotos would be calls");

  /* -fanalyzer expects a value from any function whose result is not plain
     void.  */
  if (VOID_TYPE_P (current_result_type ()))
    TREE_TYPE (DECL_RESULT (m_fndecl)) = void_type_node;

  tree body = DECL_SAVED_TREE (m_fndecl);
  for_each_node (&body, [this] (tree *node) { inspect (*node); });
  if (m_environment && asan_sanitize_use_after_scope ())
    for_each_node (&body, keep_in_memory);
  for_each_node (&body, [this] (tree *node) {
    if (parsed_goto_p (*node))
      *node = lower_goto (*node);
  });
  if (!m_variables && m_ways_out.empty ())
    return;

  if (m_environment)
    body = sequence ({ m_environment->prologue (), body });
  else
    body = sequence ({ body, exit_statements () });
  DECL_SAVED_TREE (m_fndecl)
      = build3 (BIND_EXPR, void_type_node, m_variables, body, NULL_TREE);
}

} // namespace

std::vector<tree>
functions_with_cbc ()
{
  std::vector<tree> functions;
  cgraph_node *node;
  FOR_EACH_FUNCTION (node)
    if (DECL_SAVED_TREE (node->decl)
        && (segment_p (node->decl) || has_role_p (node->decl, role::uses_cbc)))
      functions.push_back (node->decl);
  std::sort (functions.begin (), functions.end (), [] (tree a, tree b) {
    return DECL_STRUCT_FUNCTION (a)->funcdef_no
           < DECL_STRUCT_FUNCTION (b)->funcdef_no;
  });
  return functions;
}

void
lower_unit ()
{
  std::vector<tree> functions = functions_with_cbc ();
  location_t saved_location = input_location;
  std::set<tree> plain = find_plain_returns (functions);
  kept_frames frames;
  for (tree fndecl : functions)
    {
      unit_has_cbc = true;
      /* To GCC, a goto and a call with the same operands look the same.  */
      add_attribute (fndecl, "no_icf");
      push_cfun (DECL_STRUCT_FUNCTION (fndecl));
      function_lowering (frames, plain.count (fndecl)).run ();
      pop_cfun ();
    }
  frames.check_cycles ();
  input_location = saved_location;

  if (flag_generate_lto && !functions.empty ())
    emit_link_guard (DECL_SOURCE_LOCATION (functions.front ()));
}

} // namespace cbc
