/* __rectype is a typedef of a placeholder, which is replaced as soon as the
   type that it stands for exists.

   GCC's types can be cyclic only through a struct or union.  So the type T of

     __code f (int, __rectype *)

   is  void (int, R *),  where R is  void (int, union { R *member; }).  GNU C
   takes a parameter of a transparent union type to be compatible with each of
   its members.  That makes R compatible with T and with nothing else, and the
   front end then checks every use on its own.  */

#include "gcc/gcc.h"

#include "syntax/build.h"
#include "syntax/rectype.h"
#include "syntax/tokens.h"

namespace cbc
{
namespace
{

const char keyword[] = "__rectype";
const char type_name_attribute[] = "cbc rectype";

/* Parameters whose list is still open, innermost last.  The parser's scopes
   keep them alive.  */
std::vector<tree> open_parameters;

bool applying_conventions;

/* The placeholder that TYPE derives from, or null.  */
tree
placeholder_in (tree type)
{
  while (derived_type_p (type))
    type = TREE_TYPE (type);
  return TREE_CODE (type) == RECORD_TYPE && builtin_typedef_p (type, keyword)
             ? type
             : NULL_TREE;
}

/* The derived type TYPE, but derived from BASE; a function takes
   PARAMETERS.  */
tree
rederive (tree type, tree base, tree parameters = NULL_TREE)
{
  if (base == TREE_TYPE (type) && !parameters)
    return type;
  if (TREE_CODE (type) == ARRAY_TYPE)
    return c_array_type (base, TYPE_DOMAIN (type));
  tree result = POINTER_TYPE_P (type)
                    ? c_pointer_type (base)
                    : c_function_type (
                        base, parameters ? parameters : TYPE_ARG_TYPES (type));
  return build_type_attribute_qual_variant (result, TYPE_ATTRIBUTES (type),
                                            TYPE_QUALS (type));
}

/* TYPE with MEANING for the placeholder that it derives from, if any.  */
tree
substitute (tree type, tree meaning)
{
  if (!placeholder_in (type))
    return type;
  if (derived_type_p (type))
    return rederive (type, substitute (TREE_TYPE (type), meaning));
  return TREE_CODE (meaning) == FUNCTION_TYPE
             ? meaning
             : c_build_qualified_type (meaning, TYPE_QUALS (type));
}

/* FNTYPE with CHANGE applied to each parameter that mentions __rectype.  */
tree
map_parameters (tree fntype, const std::function<tree (tree)> &change)
{
  tree list = NULL_TREE;
  tree *tail = &list;
  tree rest = TYPE_ARG_TYPES (fntype);
  for (; rest && rest != void_list_node; rest = TREE_CHAIN (rest))
    {
      tree type = TREE_VALUE (rest);
      *tail = build_tree_list (NULL_TREE,
                               placeholder_in (type) ? change (type) : type);
      tail = &TREE_CHAIN (*tail);
    }
  *tail = rest;
  return rederive (fntype, TREE_TYPE (fntype), list);
}

/* The type called R above, for FNTYPE.  */
tree
build_knot (tree fntype)
{
  std::vector<std::pair<tree, tree>> unions;
  tree knot = map_parameters (fntype, [&] (tree parameter) {
    unions.emplace_back (make_node (UNION_TYPE), parameter);
    return unions.back ().first;
  });
  knot = TREE_TYPE (build_typedef (get_identifier (keyword), knot));

  for (auto [wrapper, parameter] : unions)
    {
      tree member = build_decl (BUILTINS_LOCATION, FIELD_DECL,
                                get_identifier (keyword),
                                substitute (parameter, knot));
      DECL_CONTEXT (member) = wrapper;
      TYPE_FIELDS (wrapper) = member;
      TYPE_STUB_DECL (wrapper)
          = build_decl (BUILTINS_LOCATION, TYPE_DECL, NULL_TREE, wrapper);
      TYPE_NAME (wrapper) = get_identifier (keyword);
      TYPE_TRANSPARENT_AGGR (wrapper) = 1;
      layout_type (wrapper);
    }
  return knot;
}

/* Equal function types must share a knot.  The list hangs on the typedef of
   PLACEHOLDER, where a precompiled header keeps it.  */
tree
knot_for (tree fntype, tree placeholder)
{
  tree &known = DECL_INITIAL (TYPE_NAME (placeholder));
  for (tree entry = known; entry; entry = TREE_CHAIN (entry))
    if (comptypes (TREE_PURPOSE (entry), fntype))
      return TREE_VALUE (entry);
  known = tree_cons (fntype, build_knot (fntype), known);
  return TREE_VALUE (known);
}

/* TYPE with __rectype resolved in each of its parameter lists.  */
tree
resolve_parameters (tree type)
{
  if (!derived_type_p (type))
    return type;
  type = rederive (type, resolve_parameters (TREE_TYPE (type)));
  if (TREE_CODE (type) != FUNCTION_TYPE)
    return type;

  tree placeholder = NULL_TREE;
  size_t count = 0;
  for (tree p = TYPE_ARG_TYPES (type); p; p = TREE_CHAIN (p))
    if (tree found = placeholder_in (TREE_VALUE (p)))
      {
        placeholder = found;
        count++;
      }
  if (!placeholder)
    return type;

  tree knot = knot_for (type, placeholder);
  type = map_parameters (type, [&] (tree p) { return substitute (p, knot); });
  for (; count && !open_parameters.empty (); count--)
    {
      tree decl = open_parameters.back ();
      open_parameters.pop_back ();
      DECL_ARG_TYPE (decl) = TREE_TYPE (decl)
          = substitute (TREE_TYPE (decl), type);
    }
  return type;
}

/* Whether TYPE is or points to a function whose __rectype is unresolved.  */
bool
awaits_knot_p (tree type)
{
  tree fntype = POINTER_TYPE_P (type) ? TREE_TYPE (type) : type;
  if (TREE_CODE (fntype) == FUNCTION_TYPE)
    for (tree p = TYPE_ARG_TYPES (fntype); p; p = TREE_CHAIN (p))
      if (placeholder_in (TREE_VALUE (p)))
        return true;
  return false;
}

/* Move the calling conventions among ATTRIBUTES to *TYPE, since they are part
   of the type that __rectype stands for.  */
void
apply_conventions (tree *type, tree *attributes)
{
  tree lists[2] = {};
  for (tree a = *attributes; a; a = TREE_CHAIN (a))
    {
      const attribute_spec *spec = lookup_attribute_spec (TREE_PURPOSE (a));
      tree &list = lists[spec && spec->function_type_required
                         && spec->affects_type_identity];
      list = tree_cons (TREE_PURPOSE (a), TREE_VALUE (a), list);
    }
  *attributes = nreverse (lists[false]);
  applying_conventions = true;
  if (lists[true])
    decl_attributes (type, nreverse (lists[true]), 0);
  applying_conventions = false;
}

/* TYPE as written at LOC outside of any parameter list or struct.  */
tree
resolve_in_body (tree type, location_t loc)
{
  if (!placeholder_in (type))
    return type;
  if (current_function_decl)
    return substitute (type, TREE_TYPE (current_function_decl));
  error_at (loc, "%<__rectype%> used outside of a parameter list, "
                 "a function body or a member");
  return substitute (type, void_type_node);
}

tree
resolve_type_name (tree *type, tree, tree, int flags, bool *no_add_attrs)
{
  *no_add_attrs = true;
  /* These flags mean that the rest of a declarator is yet to come.  */
  if (!(flags
        & (ATTR_FLAG_DECL_NEXT | ATTR_FLAG_FUNCTION_NEXT
           | ATTR_FLAG_ARRAY_NEXT)))
    *type = resolve_in_body (resolve_parameters (*type), input_location);
  return NULL_TREE;
}

std::optional<token_list>
require_pointer (const cpp_token &name, token_reader &rest)
{
  size_t next = 0;
  while (keyword_is_type_qualifier (keyword_of (rest.peek (next)))
         || rest.peek (next).type == CPP_OPEN_PAREN)
    next++;
  cpp_token token = rest.peek (next);
  if (token.type == CPP_MULT || token.type == CPP_EOF)
    return std::nullopt;
  error_at (name.src_loc, "%<__rectype%> is valid only as a pointer");
  return token_list{ identifier ("int", name.src_loc) };
}

} // namespace

void
start_parsing_rectype ()
{
  static const attribute_spec spec
      = { type_name_attribute, 0,      0, false, true, false, false,
          resolve_type_name,   nullptr };
  register_attribute (&spec);
  hook_identifier (keyword, require_pointer);
}

bool
declare_rectype (tree name)
{
  if (!id_equal (name, keyword))
    return false;
  tree placeholder = make_node (RECORD_TYPE);
  TYPE_NAME (placeholder) = name;
  c_bind (BUILTINS_LOCATION, build_typedef (name, placeholder), true);
  return true;
}

void
apply_rectype (tree node, tree *attributes)
{
  if (applying_conventions)
    return;
  if (TYPE_P (node))
    {
      /* Only the handler of an attribute may replace a type name.  */
      if (derived_type_p (node))
        *attributes = chainon (
            copy_list (*attributes),
            build_tree_list (get_identifier (type_name_attribute), NULL_TREE));
      return;
    }

  if (awaits_knot_p (TREE_TYPE (node)))
    apply_conventions (&TREE_TYPE (node), attributes);
  tree type = resolve_parameters (TREE_TYPE (node));
  if (TREE_CODE (node) != PARM_DECL && TREE_CODE (node) != FIELD_DECL)
    type = resolve_in_body (type, DECL_SOURCE_LOCATION (node));
  else if (TREE_CODE (node) == PARM_DECL && placeholder_in (type))
    open_parameters.push_back (node);
  TREE_TYPE (node) = type;
}

void
apply_rectype_to_members (tree type)
{
  if (type && RECORD_OR_UNION_TYPE_P (type))
    for (tree field = TYPE_FIELDS (type); field; field = DECL_CHAIN (field))
      TREE_TYPE (field) = substitute (TREE_TYPE (field), type);
}

} // namespace cbc
