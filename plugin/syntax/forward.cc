/* An undeclared target `f' is parsed as a stand-in, a function of another name
   with no prototype.  The later declaration of `f' is noted in the stand-in,
   and takes its place when the unit is lowered.  */

#include "gcc/gcc.h"

#include "segment.h"
#include "syntax/build.h"
#include "syntax/forward.h"

namespace cbc
{
namespace
{

/* Its value is the name of the target at first, and then its declaration.  */
const char target_attribute[] = "cbc target";

/* Flags of identifiers that the C front end does not use.  */
#define HAS_STAND_IN(NAME) TREE_LANG_FLAG_2 (NAME)
#define NAMES_GLOBAL(NAME) TREE_LANG_FLAG_3 (NAME)

/* A diagnostic may quote this name.  */
std::string
stand_in_name (tree name)
{
  return std::string (IDENTIFIER_POINTER (name)) + " ";
}

void
declare_stand_in (tree name, location_t loc)
{
  tree decl = build_decl (loc, FUNCTION_DECL,
                          get_identifier (stand_in_name (name).c_str ()),
                          build_function_type (void_type_node, NULL_TREE));
  DECL_ARTIFICIAL (decl) = 1;
  DECL_IGNORED_P (decl) = 1;
  add_attribute (decl, target_attribute, build_tree_list (NULL_TREE, name));
  c_bind (loc, decl, true);
  HAS_STAND_IN (name) = 1;
}

/* The target of NODE if that is a stand-in, or else null.  */
tree *
target_of (tree node)
{
  tree attribute
      = TREE_CODE (node) == FUNCTION_DECL
            ? lookup_attribute (target_attribute, DECL_ATTRIBUTES (node))
            : NULL_TREE;
  return attribute ? &TREE_VALUE (TREE_VALUE (attribute)) : nullptr;
}

void
report_undeclared (tree name, location_t loc)
{
  best_match<tree, tree> match (name);
  auto consider = [&] (tree decl) {
    if (DECL_NAME (decl) && !DECL_ARTIFICIAL (decl))
      match.consider (DECL_NAME (decl));
  };
  for_each_node (&DECL_SAVED_TREE (current_function_decl), [&] (tree *node) {
    if (TREE_CODE (*node) == DECL_EXPR)
      consider (DECL_EXPR_DECL (*node));
  });
  for (tree p = DECL_ARGUMENTS (current_function_decl); p; p = DECL_CHAIN (p))
    consider (p);
  /* The scopes are closed by now, but each name is still in the table.  */
  ht_forall (
      ident_hash,
      [] (cpp_reader *, hashnode node, const void *data) {
        tree candidate = HT_IDENT_TO_GCC_IDENT (node);
        if (NAMES_GLOBAL (candidate))
          static_cast<decltype (match) *> (const_cast<void *> (data))
              ->consider (candidate);
        return 1;
      },
      &match);

  if (tree hint = match.get_best_meaningful_candidate ())
    error_at (loc, "%qE undeclared; did you mean %qE?", name, hint);
  else
    error_at (loc, "%qE undeclared", name);
}

tree
find_stand_in (tree *node, int *, void *)
{
  return target_of (*node) ? *node : NULL_TREE;
}

} // namespace

void
name_forward_targets (token_list &target)
{
  auto type_at = [&] (size_t i) {
    return i < target.size () ? target[i].type : CPP_EOF;
  };
  for (size_t i = 0; i < target.size (); i++)
    {
      /* The whole target, or an arm of a conditional.  */
      cpp_ttype before = type_at (i - 1), after = type_at (i + 1);
      bool whole
          = std::none_of (target.begin (), target.end (), [&] (auto &t) {
              return &t != &target[i] && t.type != CPP_OPEN_PAREN
                     && t.type != CPP_CLOSE_PAREN && t.type != CPP_MULT
                     && t.type != CPP_AND;
            });
      bool arm = (before == CPP_QUERY && after == CPP_COLON)
                 || (before == CPP_COLON && after == CPP_CLOSE_PAREN);

      tree name = name_of (target[i]);
      if (!name || !(whole || arm) || keyword_of (target[i]) != RID_MAX
          || lookup_name (name))
        continue;
      if (!HAS_STAND_IN (name))
        declare_stand_in (name, target[i].src_loc);
      target[i]
          = identifier (stand_in_name (name).c_str (), target[i].src_loc);
    }
}

void
resolve_forward_target (tree decl)
{
  if (!decl || !VAR_OR_FUNCTION_DECL_P (decl) || !DECL_NAME (decl)
      || !(DECL_FILE_SCOPE_P (decl) || DECL_EXTERNAL (decl)))
    return;
  NAMES_GLOBAL (DECL_NAME (decl)) = 1;
  if (HAS_STAND_IN (DECL_NAME (decl)))
    {
      tree name = get_identifier (stand_in_name (DECL_NAME (decl)).c_str ());
      *target_of (lookup_name (name)) = decl;
      TREE_USED (decl) = 1;
      if (VAR_P (decl))
        DECL_READ_P (decl) = 1;
    }
}

tree
forward_target (tree node)
{
  return target_of (node) ? *target_of (node) : node;
}

tree
substitute_forward_targets (tree target, location_t loc)
{
  tree stand_in = walk_tree (&target, find_stand_in, nullptr, nullptr);
  if (!stand_in)
    return target;

  STRIP_NOPS (target);
  if (TREE_CODE (target) == COND_EXPR)
    {
      tree arms[2];
      for (int i : { 0, 1 })
        arms[i] = default_conversion (
            substitute_forward_targets (TREE_OPERAND (target, i + 1), loc));
      return build_conditional_expr (loc, COND_EXPR_COND (target), false,
                                     arms[0], NULL_TREE, loc, arms[1],
                                     NULL_TREE, loc);
    }

  tree decl = *target_of (stand_in);
  if (!DECL_P (decl))
    report_undeclared (decl, loc);
  else if (TREE_CODE (target) != ADDR_EXPR)
    error_at (loc, "%qD must be declared before this %<goto%>", decl);
  else
    {
      if (TREE_DEPRECATED (decl))
        warn_deprecated_use (decl, NULL_TREE);
      return TREE_CODE (decl) == FUNCTION_DECL
                 ? build_unary_op (loc, ADDR_EXPR, decl, false)
                 : decl;
    }
  return error_mark_node;
}

} // namespace cbc
