/* GCC will not jump to a function that does not return, to keep backtraces,
   it may expand a built-in one its own way, and it drops a call of a pure
   one whose result is not used.  The goto gets a declaration
   of the same symbol without those properties.  */

#include "gcc/gcc.h"

#include "gcc/emit.h"
#include "jump/target.h"
#include "machine/machine.h"

namespace cbc
{
namespace
{

tree
plain_declaration (tree fndecl)
{
  if (!TREE_THIS_VOLATILE (fndecl) && !fndecl_built_in_p (fndecl)
      && !(flags_from_decl_or_type (fndecl) & (ECF_CONST | ECF_PURE)))
    return fndecl;

  make_decl_rtl (fndecl);
  tree copy = copy_node (fndecl);
  /* On i386, the node decides how a local function takes its arguments.  */
  copy->decl_with_vis.symtab_node = cgraph_node::get_create (fndecl);
  /* A clone tells the debugger of the parameters that it has lost.  */
  DECL_HAS_DEBUG_ARGS_P (copy) = 0;
  if (vec<tree, va_gc> **lost = decl_debug_args_lookup (fndecl))
    *decl_debug_args_insert (copy) = *lost;
  TREE_THIS_VOLATILE (copy) = TREE_READONLY (copy) = DECL_PURE_P (copy) = 0;
  DECL_LOOPING_CONST_OR_PURE_P (copy) = 0;
  TREE_TYPE (copy) = build_qualified_type (TREE_TYPE (copy), TYPE_UNQUALIFIED);
  set_decl_built_in_function (copy, NOT_BUILT_IN, 0);
  return copy;
}

} // namespace

bool
intrinsic_call_p (gcall *call)
{
  tree fndecl = gimple_call_fndecl (call);
  return gimple_call_internal_p (call)
         || (fndecl && fndecl_built_in_p (fndecl)
             && std::string_view (
                    IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME (fndecl)))
                        .rfind ("__builtin_", 0)
                    == 0);
}

void
disguise_target (gcall *jump)
{
  gimple_call_set_fntype (
      jump,
      build_qualified_type (gimple_call_fntype (jump), TYPE_UNQUALIFIED));
  tree fndecl = gimple_call_fndecl (jump);
  /* GCC would load the pointer last, and so need spare registers for the
     arguments that replace those it is loaded with.  */
  if (!fndecl && optimize && !optimize_size)
    gimple_call_set_fn (jump, emit_opaque (jump, gimple_call_fn (jump)));
  if (!fndecl)
    return;

  if (this_machine ().needs_indirect_jump_p (fndecl))
    gimple_call_set_fn (
        jump, emit_opaque (
                  jump, build1 (ADDR_EXPR,
                                build_pointer_type (gimple_call_fntype (jump)),
                                fndecl)));
  else
    gimple_call_set_fndecl (jump, plain_declaration (fndecl));
}

} // namespace cbc
