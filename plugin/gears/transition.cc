/* A goto is parsed with the context in scope as one more argument.  At the end
   of the unit its target is known, and the context finds its place:

     goto pop (context);           =>    goto meta (context, Pop);
     goto pop (stack, context);    =>    goto pop (context, stack);
     goto exit (0, context);       =>    goto exit (0);  */

#include "gcc/gcc.h"

#include "gears/context.h"
#include "gears/transition.h"
#include "segment.h"
#include "syntax/build.h"
#include "syntax/call.h"
#include "syntax/goto.h"
#include "syntax/lower.h"

namespace cbc
{
namespace
{

const char captured_attribute[] = "cbc gears";

/* For the graph: a list of the names that a function goes to through meta.  */
const char transitions_attribute[] = "cbc transitions";

/* Writes out the gotos of one function.  */
class router
{
public:
  router (const program &unit, tree fndecl) : m_unit (unit), m_fndecl (fndecl)
  {
  }
  void run ();

private:
  bool write_out (tree target);
  bool route_through_meta (tree name);
  bool pass_context (tree name);
  bool own_stub_p (tree name) const;

  const program &m_unit;
  tree m_fndecl;
  tree m_transitions = NULL_TREE;

  /* The current goto.  Its operands are its target and its arguments.  */
  location_t m_loc = UNKNOWN_LOCATION;
  std::vector<tree> m_operands;
  tree m_context = NULL_TREE;
};

bool
router::pass_context (tree name)
{
  if (integer_zerop (m_context))
    {
      report_no_context (m_loc, name);
      return false;
    }
  m_operands.insert (m_operands.begin () + 1, m_context);
  return true;
}

bool
router::route_through_meta (tree name)
{
  auto [plain, prefixed] = code_spellings (name);
  tree code = m_unit.code (m_unit.code (plain) ? plain : prefixed);
  tree meta = m_unit.function (get_identifier ("meta"));

  if (!code)
    error_at (m_loc,
              "no transition to %qE: %<enum Code%> has neither %qE "
              "nor %qE",
              name, plain, prefixed);
  else if (m_unit.code (plain) && m_unit.code (prefixed))
    error_at (m_loc,
              "transition to %qE is ambiguous: %<enum Code%> has both "
              "%qE and %qE",
              name, plain, prefixed);
  else if (!meta || type_num_arguments (TREE_TYPE (meta)) != 2)
    error_at (m_loc,
              "transition to %qE needs a declaration of "
              "%<__code meta (struct Context *, enum Code)%>",
              name);
  else
    {
      TREE_USED (meta) = 1;
      m_operands = { build_unary_op (m_loc, ADDR_EXPR, meta, false),
                     fold_convert (TREE_TYPE (code), DECL_INITIAL (code)) };
      m_transitions = tree_cons (NULL_TREE, name, m_transitions);
      return pass_context (name);
    }
  return false;
}

/* Whether the function is the stub of NAME, to which meta would come back.  */
bool
router::own_stub_p (tree name) const
{
  return segment_name_of (DECL_NAME (m_fndecl)) == name;
}

/* Put the context where the goto to TARGET needs it.  Return false after an
   error.  */
bool
router::write_out (tree target)
{
  int count = m_operands.size () - 1;
  if (TREE_CODE (target) == IDENTIFIER_NODE)
    return count || own_stub_p (target) || route_through_meta (target);
  if (TREE_CODE (target) != FUNCTION_DECL)
    return true;

  tree name = DECL_NAME (target), type = TREE_TYPE (target);
  bool wants_data = segment_p (target) && takes_context_p (type)
                    && type_num_arguments (type) > 1;
  if (!count && !own_stub_p (name) && (m_unit.has_code_p (name) || wants_data))
    return route_through_meta (name);

  bool first_is_context
      = count && context_pointer_p (TREE_TYPE (m_operands[1]));
  return !context_omitted_p (target, count, first_is_context)
         || pass_context (name);
}

void
router::run ()
{
  for_each_node (&DECL_SAVED_TREE (m_fndecl), [this] (tree *node) {
    int count = parsed_goto_p (*node) ? call_expr_nargs (*node) : 0;
    if (count < 2)
      return;
    m_loc = EXPR_LOCATION (*node);
    m_context = CALL_EXPR_ARG (*node, count - 1);
    m_operands.assign (CALL_EXPR_ARGP (*node),
                       CALL_EXPR_ARGP (*node) + count - 1);
    if (!write_out (goto_target (*node)))
      m_operands.clear ();
    *node = unchecked_call (CALL_EXPR_FN (*node), m_operands, m_loc);
  });
  if (m_transitions)
    add_attribute (m_fndecl, transitions_attribute, nreverse (m_transitions));
}

} // namespace

token_list
capture_context (location_t loc)
{
  if (!current_function_decl)
    return {};
  add_attribute (current_function_decl, captured_attribute);
  return { punctuator (CPP_COMMA, loc), context_token (loc) };
}

void
route_gotos (const program &unit)
{
  for (tree fndecl : functions_with_cbc ())
    if (lookup_attribute (captured_attribute, DECL_ATTRIBUTES (fndecl)))
      {
        push_cfun (DECL_STRUCT_FUNCTION (fndecl));
        router (unit, fndecl).run ();
        pop_cfun ();
      }
}

} // namespace cbc
