/* Present a goto with arguments to the C parser as a call:

     goto s->next (a, b);    =>    MARK (s->next, a, b);

   This takes two steps, because the hook on `goto' also runs inside macro
   arguments, where scopes are not known yet and the text may become a string.

   1. `goto' becomes MARK OPERAND.  Those are spelled "goto" and "", so a
      string made of them is unchanged.
   2. MARK is never declared, so the parser tells the binding oracle when it
      gets there.  Only then does the hook on OPERAND rewrite the call, and
      declare MARK in a scope that the token LEAVE closes at once.  */

#include "gcc/gcc.h"

#include "segment.h"
#include "syntax/forward.h"
#include "syntax/goto.h"
#include "syntax/tokens.h"

namespace cbc
{
namespace
{

/* A syntax error may quote this name.  */
const char mark_name[] = "goto ";
const char operand_name[] = "__cbc_operand";
const char leave_name[] = "__cbc_leave";

bool parser_at_mark;
token_list (*extra_arguments) (location_t);

bool
continues_expression_p (const cpp_token &token)
{
  switch (token.type)
    {
    case CPP_EOF:
    case CPP_SEMICOLON:
    case CPP_OPEN_BRACE:
    case CPP_CLOSE_BRACE:
    case CPP_CLOSE_PAREN:
      return false;
    default:
      return token.type <= CPP_LAST_PUNCTUATOR;
    }
}

/* Whether the tokens REST after `goto' are C's own, or too few to tell.  */
bool
plain_goto_p (token_reader &rest)
{
  cpp_token first = rest.peek (0);
  rid keyword = keyword_of (first);
  if (keyword == RID_VOLATILE || keyword == RID_INLINE)
    return true;

  switch (first.type)
    {
    case CPP_OPEN_PAREN:
      return rest.peek (1).type == CPP_STRING || rest.peek (1).type == CPP_EOF;
    case CPP_NAME:
      return !continues_expression_p (rest.peek (1));
    case CPP_NUMBER:
    case CPP_STRING:
    case CPP_CHAR:
    case CPP_AND:
    case CPP_NOT:
    case CPP_MINUS:
      return false;
    default:
      return true;
    }
}

std::optional<token_list>
mark_goto (const cpp_token &keyword, token_reader &rest)
{
  if (plain_goto_p (rest))
    return std::nullopt;

  /* KEYWORD knows only where it was spelled, which may be in a macro.  */
  location_t loc = rest.peek (0).src_loc;
  if (!from_macro_expansion_at (loc)
      && LOCATION_FILE (loc) == LOCATION_FILE (keyword.src_loc)
      && LOCATION_LINE (loc) == LOCATION_LINE (keyword.src_loc))
    loc = keyword.src_loc;
  return token_list{ identifier (mark_name, loc, "goto"),
                     identifier (operand_name, loc, "") };
}

/* The extent of a postfix expression, in tokens.  */
struct postfix_expression
{
  size_t end = 0;       /* 0 if its brackets do not match.  */
  size_t arguments = 0; /* Where its final argument list starts, or 0.  */
};

/* Where the primary expression at START ends, or 0.  */
size_t
scan_primary (token_reader &rest, size_t start)
{
  size_t group = start + (keyword_of (rest.peek (start)) != RID_MAX);
  if (rest.peek (group).type != CPP_OPEN_PAREN)
    return start + 1;
  size_t length = rest.group_length (group);
  if (length && group == start && starts_type_name_p (rest.peek (start + 1)))
    {
      /* A compound literal, or a cast whose operand is no argument list.  */
      size_t operand = rest.group_length (start + length);
      length += operand;
    }
  return length ? group + length : 0;
}

postfix_expression
scan_postfix (token_reader &rest, size_t start)
{
  postfix_expression result = { scan_primary (rest, start), 0 };
  while (result.end)
    {
      size_t at = result.end;
      cpp_ttype type = rest.peek (at).type;
      if (type == CPP_OPEN_PAREN || type == CPP_OPEN_SQUARE)
        result.end = rest.group_length (at) ? at + rest.group_length (at) : 0;
      else if (type == CPP_DOT || type == CPP_DEREF)
        result.end = name_of (rest.peek (at + 1)) ? at + 2 : 0;
      else if (type == CPP_PLUS_PLUS || type == CPP_MINUS_MINUS)
        result.end++;
      else
        break;
      result.arguments = type == CPP_OPEN_PAREN ? at : 0;
    }
  return result;
}

void
drop_statement (token_reader &rest)
{
  size_t end = 0;
  for (cpp_ttype type = rest.peek (0).type;
       type != CPP_SEMICOLON && type != CPP_CLOSE_BRACE && type != CPP_EOF;
       type = rest.peek (end).type)
    end += std::max<size_t> (rest.group_length (end), 1);
  for (const cpp_token &token : rest.claim (end))
    if (tree decl
        = name_of (token) ? lookup_name (name_of (token)) : NULL_TREE)
      {
        TREE_USED (decl) = 1;
        mark_exp_read (decl);
      }
}

/* Take the operand of the goto at LOC from REST, and return it as the
   arguments of MARK with their closing parenthesis.  */
token_list
claim_operand (location_t loc, token_reader &rest)
{
  /* Look through parentheses around the whole call.  */
  size_t depth = 0;
  postfix_expression call = scan_postfix (rest, 0);
  size_t end = call.end;
  while (call.end && call.end == end - depth
         && rest.peek (depth).type == CPP_OPEN_PAREN
         && depth + rest.group_length (depth) == call.end)
    call = scan_postfix (rest, ++depth);

  /* The parser has the better words for an unfinished expression.  */
  if (!end)
    return {};

  if (!call.arguments || call.end != end - depth
      || continues_expression_p (rest.peek (end)))
    {
      error_at (loc, "operand of %<goto%> is not a call");
      drop_statement (rest);
      return { punctuator (CPP_CLOSE_PAREN, loc) };
    }

  rest.claim (depth);
  token_list operand = rest.claim (call.arguments - depth);
  name_forward_targets (operand);
  token_list arguments = rest.claim (call.end - call.arguments);
  rest.claim (depth);
  arguments.front ().type = CPP_COMMA;
  if (arguments.size () == 2)
    arguments.erase (arguments.begin ());
  token_list extra = extra_arguments (loc);
  arguments.insert (arguments.end () - 1, extra.begin (), extra.end ());
  operand.insert (operand.end (), arguments.begin (), arguments.end ());
  return operand;
}

void
declare_mark ()
{
  /* Being type-generic keeps a float argument from becoming a double.  */
  tree type = build_type_attribute_variant (
      build_function_type (void_type_node, NULL_TREE),
      build_tree_list (get_identifier ("type generic"), NULL_TREE));
  tree decl = build_decl (BUILTINS_LOCATION, FUNCTION_DECL,
                          get_identifier (mark_name), type);
  TREE_THIS_VOLATILE (decl) = 1;
  TREE_PUBLIC (decl) = 1;
  TREE_USED (decl) = 1;
  DECL_ARTIFICIAL (decl) = 1;
  DECL_IGNORED_P (decl) = 1;
  push_scope ();
  pushdecl (decl);
}

std::optional<token_list>
rewrite_operand (const cpp_token &trigger, token_reader &rest)
{
  if (!std::exchange (parser_at_mark, false))
    return std::nullopt;

  location_t loc = trigger.src_loc;
  if (current_function_decl)
    add_role (current_function_decl, role::uses_cbc);
  else
    error_at (loc, "%<goto%> outside of a function");

  token_list tokens = claim_operand (loc, rest);
  tokens.insert (tokens.begin (), { punctuator (CPP_OPEN_PAREN, loc),
                                    identifier (leave_name, loc) });
  declare_mark ();
  return tokens;
}

std::optional<token_list>
leave_mark_scope (const cpp_token &, token_reader &)
{
  pop_scope ();
  rearm_binding_oracle (get_identifier (mark_name));
  parser_at_mark = false;
  return token_list ();
}

} // namespace

void
start_parsing_gotos (token_list (*extra) (location_t))
{
  extra_arguments = extra;
  hook_identifier ("goto", mark_goto);
  hook_identifier (operand_name, rewrite_operand);
  hook_identifier (leave_name, leave_mark_scope);
}

bool
notice_goto (tree name)
{
  if (!id_equal (name, mark_name))
    return false;
  parser_at_mark = true;
  return true;
}

bool
parsed_goto_p (tree node)
{
  tree callee
      = TREE_CODE (node) == CALL_EXPR ? get_callee_fndecl (node) : NULL_TREE;
  return callee && DECL_NAME (callee)
         && id_equal (DECL_NAME (callee), mark_name);
}

} // namespace cbc
