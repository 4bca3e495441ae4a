/* __code is a type of its own, so it cannot stand beside another.  Where
   one follows, it becomes an attribute:

     __code long f (int);    =>    __attribute__ ((MARK)) long f (int);

   That marks the function type which returns what the specifiers say.  In

     __code long (*pick (int)) (char);

   that is the type pointed to, and `pick' is a C function.  */

#include "gcc/gcc.h"

#include "segment.h"
#include "syntax/build.h"
#include "syntax/code-type.h"
#include "syntax/result.h"
#include "syntax/tokens.h"

namespace cbc
{
namespace
{

const char mark_name[] = "cbc-code";

/* Of a function type, or of a typedef that leaves the function to its
   users.  */
const char type_mark[] = "cbc code";

bool
followed_by_group_p (rid keyword)
{
  return keyword == RID_ATTRIBUTE || keyword == RID_ALIGNAS;
}

/* The first token from INDEX on that is not a specifier of another kind than
   a type's.  */
size_t
skip_other_specifiers (token_reader &rest, size_t index)
{
  for (;; index++)
    {
      rid keyword = keyword_of (rest.peek (index));
      if (keyword == RID_ATOMIC
          && rest.peek (index + 1).type == CPP_OPEN_PAREN)
        return index;
      if (followed_by_group_p (keyword))
        index += rest.group_length (index + 1);
      else if (keyword != RID_ATOMIC && !keyword_is_type_qualifier (keyword)
               && !keyword_is_storage_class_specifier (keyword)
               && keyword != RID_TYPEDEF && keyword != RID_INLINE
               && keyword != RID_NORETURN)
        return index;
    }
}

/* Whether the parenthesis at INDEX encloses a declarator, not parameters.  */
bool
encloses_declarator_p (token_reader &rest, size_t index)
{
  size_t length = rest.group_length (index);
  cpp_token first = rest.peek (index + 1);
  return length
         && (first.type == CPP_MULT || first.type == CPP_OPEN_PAREN
             || rest.peek (index + length).type == CPP_OPEN_PAREN
             || (name_of (first) && keyword_of (first) == RID_MAX
                 && !starts_type_name_p (first)
                 && rest.peek (index + 2).type == CPP_OPEN_PAREN));
}

/* Whether a result type starts at INDEX.  The name of a typedef may instead be
   the one that is being declared.  */
bool
starts_result_p (token_reader &rest, size_t index)
{
  cpp_token token = rest.peek (index);
  if (keyword_of (token) != RID_MAX)
    return keyword_of (token) == RID_ATOMIC || starts_type_name_p (token);
  if (!starts_type_name_p (token))
    return false;
  size_t next = skip_other_specifiers (rest, index + 1);
  token = rest.peek (next);
  if (token.type == CPP_OPEN_PAREN)
    return encloses_declarator_p (rest, next);
  return token.type == CPP_MULT
         || (name_of (token) && keyword_of (token) == RID_MAX);
}

/* Whether the type at INDEX is void, and the result no pointer to it.  */
bool
void_result_p (token_reader &rest, size_t index)
{
  if (keyword_of (rest.peek (index)) != RID_VOID)
    return false;
  size_t next = skip_other_specifiers (rest, index + 1);
  if (rest.peek (next).type == CPP_OPEN_PAREN
      && rest.peek (next + 1).type == CPP_MULT)
    return rest.peek (next + rest.group_length (next)).type == CPP_OPEN_PAREN;
  return rest.peek (next).type != CPP_MULT;
}

/* The attribute for the type at INDEX.  The type of `typeof' has no name by
   which to know it later, so a pointer to it becomes the argument.  */
token_list
mark_for (token_reader &rest, size_t index, location_t loc)
{
  auto open = punctuator (CPP_OPEN_PAREN, loc);
  auto close = punctuator (CPP_CLOSE_PAREN, loc);
  token_list tokens = { identifier ("__attribute__", loc), open, open,
                        identifier (mark_name, loc) };
  if (keyword_of (rest.peek (index)) == RID_TYPEOF)
    {
      tokens.insert (tokens.end (), { open, open });
      for (size_t i = 0, n = rest.group_length (index + 1); i <= n; i++)
        tokens.push_back (rest.peek (index + i));
      tokens.insert (tokens.end (), { punctuator (CPP_MULT, loc), close,
                                      identifier ("sizeof", loc), open,
                                      identifier ("int", loc), close, close });
    }
  tokens.insert (tokens.end (), { close, close });
  return tokens;
}

std::optional<token_list>
rewrite_code (const cpp_token &name, token_reader &rest)
{
  size_t type = skip_other_specifiers (rest, 0);
  /* The argument of a macro may yet become a string.  If not, its tokens come
     this way again.  */
  if (!starts_result_p (rest, type)
      || rest.peek (rest.item_end (type, false)).type == CPP_EOF)
    return std::nullopt;
  if (!void_result_p (rest, type))
    return mark_for (rest, type, name.src_loc);
  rest.replace (type, { unexpanded ("__code", name.src_loc) });
  return token_list ();
}

/* The innermost function type that a declarator derived on the way from the
   specifiers' type to TYPE, or null.  BASE is the former, if it is known.  */
tree
innermost_function (tree type, tree base)
{
  tree found = NULL_TREE;
  for (; derived_type_p (type) && !typedef_variant_p (type)
         && TYPE_MAIN_VARIANT (type) != base;
       type = TREE_TYPE (type))
    if (TREE_CODE (type) == FUNCTION_TYPE)
      found = type;
  return found;
}

tree
marked (tree attributes)
{
  return tree_cons (get_identifier (type_mark), NULL_TREE, attributes);
}

tree
handle_mark (tree *node, tree, tree arguments, int, bool *no_add_attrs)
{
  *no_add_attrs = unit_has_cbc = true;
  tree &type = DECL_P (*node) ? TREE_TYPE (*node) : *node;
  if (type == error_mark_node)
    return NULL_TREE;
  tree given = arguments ? TREE_TYPE (TREE_VALUE (arguments)) : NULL_TREE;
  tree function
      = innermost_function (type, given && POINTER_TYPE_P (given)
                                      ? TYPE_MAIN_VARIANT (TREE_TYPE (given))
                                      : NULL_TREE);

  if (function == type)
    {
      type = build_type_attribute_variant (type,
                                           marked (TYPE_ATTRIBUTES (type)));
      if (TREE_CODE (*node) == FUNCTION_DECL)
        add_role (*node, role::segment);
    }
  else if (function)
    return NULL_TREE;
  else if (TREE_CODE (*node) == TYPE_DECL && !derived_type_p (type))
    DECL_ATTRIBUTES (*node) = marked (DECL_ATTRIBUTES (*node));
  else
    report_misused_code (DECL_P (*node) ? DECL_SOURCE_LOCATION (*node)
                                        : input_location);
  return NULL_TREE;
}

} // namespace

void
start_parsing_results ()
{
  static const attribute_spec spec
      = { mark_name, 0, 1, false, false, false, false, handle_mark, nullptr };
  register_attribute (&spec);
  hook_identifier ("__code", rewrite_code);
}

bool
result_segment_type_p (const_tree fntype)
{
  for (tree result = TREE_TYPE (fntype); typedef_variant_p (result);
       result = DECL_ORIGINAL_TYPE (TYPE_NAME (result)))
    if (lookup_attribute (type_mark, DECL_ATTRIBUTES (TYPE_NAME (result))))
      return true;
  return lookup_attribute (type_mark, TYPE_ATTRIBUTES (fntype));
}

} // namespace cbc
