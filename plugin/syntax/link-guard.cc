/* Under -flto, gotos become jumps at link time, and without the plugin they
   would silently stay calls.  So each object carries a function that only the
   plugin keeps from being an error.  */

#include "gcc/gcc.h"

#include "segment.h"
#include "syntax/build.h"
#include "syntax/link-guard.h"

namespace cbc
{

void
emit_link_guard (location_t loc)
{
  static const char message[]
      = "CbC compiled with -flto must be linked with the same -fplugin option";
  tree refusal
      = build_fn_decl ("cbc_plugin_missing",
                       build_function_type_list (void_type_node, NULL_TREE));
  add_attribute (
      refusal, "error",
      build_tree_list (NULL_TREE, build_string (sizeof message, message)));

  tree guard = declare_function ("link", {}, loc);
  make_opaque (guard);
  add_role (guard, role::link_guard);
  add_attribute (guard, "no_profile_instrument_function");
  DECL_PRESERVE_P (guard) = 1;
  DECL_IGNORED_P (guard) = 1;
  define_function (guard, [&] (const std::vector<tree> &) {
    return unchecked_call (refusal, {}, loc);
  });
}

unsigned
remove_link_guards (function *)
{
  unsigned todo = 0;
  cgraph_node *node;
  FOR_EACH_DEFINED_FUNCTION (node)
    if (has_role_p (node->decl, role::link_guard))
      {
        node->force_output = node->used_from_other_partition = false;
        todo = TODO_remove_functions;
      }
  return todo;
}

} // namespace cbc
