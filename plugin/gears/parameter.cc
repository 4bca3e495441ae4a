/* Write the context into the declarator before the parser reads it:

     __code push (int n)    =>    __code push (struct Context *context, int n)

   GCC shows the specifiers of a declaration when it has read them and one more
   token.  If they are __code, what follows is the parameter list of a segment,
   or of a typedef, which gives the parameter back afterwards.  A declaration
   that lists no parameters has only its type changed.  */

#include "gcc/gcc.h"

#include "gears/context.h"
#include "gears/parameter.h"
#include "syntax/code-type.h"
#include "syntax/tokens.h"

namespace cbc
{
namespace
{

const char implicit_attribute[] = "cbc context";

/* Whether the declarator being parsed has an implicit context.  */
bool context_inserted;

tree
handle_implicit_context (tree *parameter, tree, tree, int, bool *)
{
  TREE_USED (*parameter) = DECL_READ_P (*parameter) = 1;
  context_inserted = true;
  return NULL_TREE;
}

/* struct Context, which the segment at LOC needs.  */
tree
require_context_type (location_t loc)
{
  if (tree type = context_type ())
    return type;
  error_at (loc, "%<struct Context%> must be declared before a code segment "
                 "that leaves out its context");
  return xref_tag (RECORD_TYPE, get_identifier ("Context"));
}

/* The index of the first token from INDEX on that can make a type differ.  */
size_t
skip_qualifiers (token_reader &rest, size_t index)
{
  for (;; index++)
    {
      rid keyword = keyword_of (rest.peek (index));
      if (keyword == RID_ATTRIBUTE)
        index += rest.group_length (index + 1);
      else if (rest.peek (index).type == CPP_OPEN_SQUARE
               && rest.peek (index + 1).type == CPP_OPEN_SQUARE)
        index += std::max<size_t> (rest.group_length (index), 1) - 1;
      else if (keyword != RID_REGISTER && !keyword_is_type_qualifier (keyword))
        return index;
    }
}

/* Whether the parameter that starts at INDEX is a context.  */
bool
context_parameter_p (token_reader &rest, size_t index)
{
  index = skip_qualifiers (rest, index);
  bool tagged = keyword_of (rest.peek (index)) == RID_STRUCT;
  tree name = name_of (rest.peek (index += tagged));
  if (!name)
    return false;

  int stars = 0;
  while (rest.peek (index = skip_qualifiers (rest, index + 1)).type
         == CPP_MULT)
    stars++;
  if (tagged)
    return stars == 1 && id_equal (name, "Context");

  tree decl = lookup_name (name);
  return decl && TREE_CODE (decl) == TYPE_DECL
         && ((stars == 0 && context_pointer_p (TREE_TYPE (decl)))
             || (stars == 1 && context_type_p (TREE_TYPE (decl))));
}

token_list
context_parameter (location_t loc, bool named)
{
  auto word = [=] (const char *name) { return unexpanded (name, loc); };
  cpp_token open = punctuator (CPP_OPEN_PAREN, loc);
  cpp_token close = punctuator (CPP_CLOSE_PAREN, loc);
  token_list tokens = { word ("__attribute__"),    open,  open,
                        word (implicit_attribute), close, close };
  tokens.insert (tokens.end (), { word ("struct"), word ("Context"),
                                  punctuator (CPP_MULT, loc) });
  if (named)
    tokens.push_back (word ("context"));
  return tokens;
}

/* Give a context to the parameter list that opens at OPEN, in a DEFINITION or
   else in a declaration.  */
void
insert_context (token_reader &rest, size_t open, bool definition)
{
  cpp_token paren = rest.peek (open), first = rest.peek (open + 1);
  bool only_void = keyword_of (first) == RID_VOID
                   && rest.peek (open + 2).type == CPP_CLOSE_PAREN;
  bool empty = only_void || first.type == CPP_CLOSE_PAREN;
  if (context_parameter_p (rest, open + 1)
      || (!definition && (empty || first.type == CPP_ELLIPSIS)))
    return;

  require_context_type (paren.src_loc);
  token_list tokens = context_parameter (paren.src_loc, definition);
  if (!empty)
    tokens.push_back (punctuator (CPP_COMMA, paren.src_loc));
  if (!only_void)
    tokens.insert (tokens.begin (), paren);
  rest.replace (open + only_void, tokens);
}

/* Where the parameter list of each function that REST declares opens.  Set END
   to the token that follows the last declarator.  */
std::vector<size_t>
find_parameter_lists (token_reader &rest, cpp_ttype &end)
{
  /* The parser has the name, or else the parenthesis before it.  */
  size_t at = name_of (rest.peek (0)) && rest.peek (1).type == CPP_CLOSE_PAREN
                  ? 2
                  : 0;
  std::vector<size_t> lists;
  for (bool named = true;; at += 1 + named)
    {
      if (named && rest.peek (at).type == CPP_OPEN_PAREN)
        lists.push_back (at);
      at = rest.item_end (at, /*braces=*/false);
      end = rest.peek (at).type;
      if (end != CPP_COMMA)
        return lists;
      named = name_of (rest.peek (at + 1));
    }
}

void
rewrite_declarators ()
{
  /* The parser's one token may have been the end of the file.  */
  if (!cpp_get_buffer (parse_in))
    return;
  token_reader rest;
  cpp_ttype end;
  std::vector<size_t> lists = find_parameter_lists (rest, end);
  /* A parameter of function type runs into a closing parenthesis instead.  */
  if (end == CPP_SEMICOLON || end == CPP_OPEN_BRACE)
    for (size_t open : lists)
      insert_context (rest, open, end == CPP_OPEN_BRACE);
  rest.give_back ({});
}

/* Make DECL a function with PARAMETERS, a list of types.  */
void
set_parameters (tree decl, tree parameters)
{
  tree type = TREE_TYPE (decl);
  TREE_TYPE (decl) = build_type_attribute_variant (
      c_function_type (TREE_TYPE (type), parameters), TYPE_ATTRIBUTES (type));
}

/* Give a context to the segment FNDECL, whose declarator got none.  */
void
add_context_to_type (tree fndecl)
{
  tree type = TREE_TYPE (fndecl);
  location_t loc = DECL_SOURCE_LOCATION (fndecl);
  if (!DECL_EXTERNAL (fndecl)
      || (!typedef_variant_p (type) && type_num_arguments (type)))
    error_at (loc,
              "this form of declarator needs the context of %qD "
              "written out",
              fndecl);
  else
    set_parameters (fndecl,
                    tree_cons (NULL_TREE,
                               c_pointer_type (require_context_type (loc)),
                               prototype_p (type) ? TYPE_ARG_TYPES (type)
                                                  : void_list_node));
}

} // namespace

void
start_adding_parameters ()
{
  static const attribute_spec spec
      = { implicit_attribute,      0,      0, true, false, false, false,
          handle_implicit_context, nullptr };
  register_attribute (&spec);
}

void
add_context_parameter (tree node)
{
  if (TYPE_P (node) && code_type_p (node))
    rewrite_declarators ();
  if (TREE_CODE (node) != TYPE_DECL && TREE_CODE (node) != FUNCTION_DECL)
    return;

  tree type = TREE_TYPE (node);
  bool inserted = std::exchange (context_inserted, false);
  if (TREE_CODE (node) == TYPE_DECL && inserted && takes_context_p (type))
    set_parameters (node, TREE_CHAIN (TYPE_ARG_TYPES (type)));
  else if (TREE_CODE (node) == FUNCTION_DECL && code_type_p (TREE_TYPE (type))
           && !takes_context_p (type) && !inserted)
    add_context_to_type (node);
}

bool
short_form_p (const_tree fndecl)
{
  tree first = DECL_ARGUMENTS (fndecl);
  return first
         && lookup_attribute (implicit_attribute, DECL_ATTRIBUTES (first));
}

} // namespace cbc
