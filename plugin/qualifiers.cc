/* GCC takes `restrict' and `const' on a parameter to hold until the function
   returns.  They end at a goto, although the target may be inlined behind it.

   So GCC works out at once which of the segment's own accesses `restrict'
   keeps apart.  That stays on record in those accesses, and the qualifiers
   go.  */

#include "gcc/gcc.h"

#include "gcc/emit.h"
#include "qualifiers.h"
#include "segment.h"

namespace cbc
{
namespace
{

/* GCC gives this number to the accesses that a function's own parameters keep
   apart, and takes it back each time that it looks again.  */
constexpr unsigned own_clique = 1;

/* TYPE without `restrict', also on its members.  */
tree
unrestricted (tree type)
{
  if (POINTER_TYPE_P (type))
    return build_qualified_type (type,
                                 TYPE_QUALS (type) & ~TYPE_QUAL_RESTRICT);
  if (TREE_CODE (type) != RECORD_TYPE)
    return type;

  std::map<tree, tree> changed;
  for (tree field = TYPE_FIELDS (type); field; field = DECL_CHAIN (field))
    if (tree plain = unrestricted (TREE_TYPE (field));
        plain != TREE_TYPE (field))
      changed[field] = plain;
  if (changed.empty ())
    return type;

  tree copy = build_distinct_type_copy (TYPE_MAIN_VARIANT (type));
  TYPE_CANONICAL (copy) = TYPE_CANONICAL (TYPE_MAIN_VARIANT (type));
  tree *chain = &TYPE_FIELDS (copy);
  for (tree field = TYPE_FIELDS (type); field; field = DECL_CHAIN (field))
    {
      *chain = copy_node (field);
      DECL_CONTEXT (*chain) = copy;
      if (changed.count (field))
        TREE_TYPE (*chain) = changed[field];
      chain = &DECL_CHAIN (*chain);
    }
  return build_qualified_type (copy, TYPE_QUALS (type));
}

void
for_each_indirection (const std::function<void (tree)> &visit)
{
  for_each_statement (cfun, [&] (gimple *stmt) {
    for_each_access (stmt, [&] (tree base, bool) {
      if (TREE_CODE (base) == MEM_REF || TREE_CODE (base) == TARGET_MEM_REF)
        visit (base);
    });
  });
}

void
settle_restrict ()
{
  compute_may_aliases ();
  cfun->last_clique = std::max<unsigned> (cfun->last_clique, own_clique) + 1;
  for_each_indirection ([] (tree access) {
    if (MR_DEPENDENCE_CLIQUE (access) == own_clique)
      MR_DEPENDENCE_CLIQUE (access) = cfun->last_clique;
  });
}

} // namespace

unsigned
confine_qualifiers (function *fun)
{
  if (!segment_p (fun->decl))
    return 0;
  std::vector<std::pair<tree, tree>> changed;
  for (tree p = DECL_ARGUMENTS (fun->decl); p; p = DECL_CHAIN (p))
    {
      /* A goto that has become a loop assigns to it.  */
      TREE_READONLY (p) = 0;
      if (tree plain = unrestricted (TREE_TYPE (p)); plain != TREE_TYPE (p))
        changed.emplace_back (p, plain);
    }
  if (!changed.empty () && optimize && flag_tree_pta)
    settle_restrict ();
  for (auto [parameter, plain] : changed)
    TREE_TYPE (parameter) = plain;
  unsigned i;
  tree name;
  FOR_EACH_SSA_NAME (i, name, fun)
    if (SSA_NAME_VAR (name) && TREE_CODE (SSA_NAME_VAR (name)) == PARM_DECL)
      TREE_TYPE (name) = TREE_TYPE (SSA_NAME_VAR (name));
  return 0;
}

void
forget_restrict ()
{
  for_each_indirection ([] (tree access) {
    MR_DEPENDENCE_CLIQUE (access) = MR_DEPENDENCE_BASE (access) = 0;
  });
}

} // namespace cbc
