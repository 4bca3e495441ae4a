/* Write the context into a call before the parser reads its arguments:

     grow (8)    =>    grow WATCH (PROBE 8)    =>    grow (context, 8)

   The hook on `grow' cannot tell a call from a member, a declarator or text
   that a macro will make a string of.  So WATCH marks the function unused.
   Only in a call has the parser used it again by the time that PROBE is read.
   Anywhere else both tokens vanish.  */

#include "gcc/gcc.h"

#include "gears/context.h"
#include "gears/helper.h"
#include "gears/program.h"
#include "syntax/tokens.h"

namespace cbc
{
namespace
{

const char watch_name[] = "__cbc_watch";
const char probe_name[] = "__cbc_probe";

/* The function between its WATCH and its PROBE, and the state to restore.  */
struct
{
  tree fndecl;
  bool used;
  bool recursive;
} watched;

std::optional<token_list>
start_watch (const cpp_token &watch, token_reader &)
{
  tree decl = lookup_name (
      HT_IDENT_TO_GCC_IDENT (HT_NODE (watch.val.node.spelling)));
  if (!decl || TREE_CODE (decl) != FUNCTION_DECL)
    return token_list ();

  watched = { decl, TREE_USED (decl) != 0, decl == current_function_decl };
  TREE_USED (decl) = 0;
  /* The parser does not count a function's use of itself.  */
  if (watched.recursive)
    current_function_decl = copy_node (decl);
  return token_list ();
}

/* Return the watched function if it has been used.  */
tree
end_watch ()
{
  tree fndecl = std::exchange (watched.fndecl, NULL_TREE);
  if (!fndecl)
    return NULL_TREE;
  bool called = TREE_USED (fndecl);
  TREE_USED (fndecl) = watched.used || (called && !watched.recursive);
  if (watched.recursive)
    current_function_decl = fndecl;
  return called ? fndecl : NULL_TREE;
}

std::optional<token_list>
add_probe (const cpp_token &name, token_reader &rest)
{
  if (token_reader::peeking_p ())
    return std::nullopt;
  cpp_token paren = rest.peek (0);
  if (paren.type == CPP_OPEN_PAREN)
    rest.replace (0, { identifier (watch_name, paren.src_loc,
                                   IDENTIFIER_POINTER (name_of (name))),
                       paren, identifier (probe_name, paren.src_loc) });
  return std::nullopt;
}

/* How many arguments REST starts with, or -1 if they do not end properly.  */
int
count_arguments (token_reader &rest)
{
  if (rest.peek (0).type == CPP_CLOSE_PAREN)
    return 0;
  int count = 1;
  size_t end = rest.item_end (0);
  for (; rest.peek (end).type == CPP_COMMA; count++)
    end = rest.item_end (end + 1);
  return rest.peek (end).type == CPP_CLOSE_PAREN ? count : -1;
}

bool
starts_with_context_p (token_reader &rest)
{
  tree name = rest.item_end (0) == 1 ? name_of (rest.peek (0)) : NULL_TREE;
  tree decl = name ? lookup_name (name) : NULL_TREE;
  return decl && DECL_P (decl) && context_pointer_p (TREE_TYPE (decl));
}

std::optional<token_list>
supply_context (const cpp_token &probe, token_reader &rest)
{
  tree callee = end_watch ();
  int count = callee ? count_arguments (rest) : -1;
  if (count < 0
      || !context_omitted_p (callee, count, starts_with_context_p (rest)))
    return token_list ();

  if (!context_in_scope ())
    report_no_context (probe.src_loc, DECL_NAME (callee));
  token_list tokens = { context_token (probe.src_loc) };
  if (count)
    tokens.push_back (punctuator (CPP_COMMA, probe.src_loc));
  return tokens;
}

} // namespace

void
watch_calls_of (tree fndecl)
{
  if (!takes_context_p (TREE_TYPE (fndecl)))
    return;
  hook_identifier (watch_name, start_watch);
  hook_identifier (probe_name, supply_context);
  for (tree name : { DECL_NAME (fndecl), stub_name_of (DECL_NAME (fndecl)) })
    hook_identifier (IDENTIFIER_POINTER (name), add_probe);
}

} // namespace cbc
