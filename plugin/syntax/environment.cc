/* A C function that uses __return or __environment keeps a jump buffer and
   room for its result:

     R f (void)                       R f (void)
     {                                {
       goto g (__return,       =>       struct { chain; buffer; value; } e;
               __environment);          e.chain = 0;
     }                                  if (setjmp (e.buffer))
                                          return e.value;
                                        e.value = 0;
                                        g (leave, &e);
                                        return e.value;
                                      }

     __code leave (R value, void *e) { e->value = value; goto unwinder (e); }
     __code unwinder (void *e) { longjmp (e->buffer, 1); }

   The first member is for jump/environment.cc, which mostly avoids the
   longjmp.  */

#include "gcc/gcc.h"

#include "segment.h"
#include "syntax/build.h"
#include "syntax/call.h"
#include "syntax/code-type.h"
#include "syntax/environment.h"

namespace cbc
{
namespace
{

enum member_index
{
  chain_member,
  buffer_member,
  value_member
};

/* One serves the unit.  Nothing is collected while the unit is lowered.  */
tree unwinder;

bool
return_name_p (const_tree name)
{
  return id_equal (name, "__return") || id_equal (name, "_CbC_return");
}

bool
either_name_p (const_tree name)
{
  return return_name_p (name) || id_equal (name, "__environment")
         || id_equal (name, "_CbC_environment");
}

/* The parameters of __return in a function that returns RESULT.  */
std::vector<tree>
return_parameters (tree result)
{
  if (VOID_TYPE_P (result))
    return { ptr_type_node };
  return { result, ptr_type_node };
}

/* ThreadSanitizer follows only the jumps that the C library makes.  */
bool
library_jumps_p ()
{
  return flag_sanitize & SANITIZE_THREAD;
}

tree
library_function (const char *name, built_in_function like)
{
  tree decl = build_fn_decl (name, TREE_TYPE (builtin_decl_explicit (like)));
  TREE_THIS_VOLATILE (decl) = like == BUILT_IN_LONGJMP;
  DECL_IS_RETURNS_TWICE (decl) = like == BUILT_IN_SETJMP;
  return decl;
}

tree
build_environment_type (tree result)
{
  constexpr int builtin_words = 5, library_words = 64;
  /* A register may be wider than a pointer.  */
  tree buffer = build_array_type_nelts (
      lang_hooks.types.type_for_mode (word_mode, true),
      library_jumps_p () ? library_words : builtin_words);

  tree fields = NULL_TREE;
  auto add = [&] (const char *name, tree type) {
    fields = chainon (build_decl (BUILTINS_LOCATION, FIELD_DECL,
                                  get_identifier (name), type),
                      fields);
  };
  add ("chain", ptr_type_node);
  add ("buffer", buffer);
  if (!VOID_TYPE_P (result))
    add ("value", result);
  tree type = make_node (RECORD_TYPE);
  finish_builtin_struct (type, "__environment", fields, NULL_TREE);
  return type;
}

tree
member (tree object, member_index index)
{
  tree field = chain_index (index, TYPE_FIELDS (TREE_TYPE (object)));
  return build3 (COMPONENT_REF, TREE_TYPE (field), object, field, NULL_TREE);
}

/* The environment of TYPE that POINTER points to.  */
tree
dereference (tree pointer, tree type)
{
  return build_simple_mem_ref (
      fold_convert (build_pointer_type (type), pointer));
}

/* Copy FROM to TO at LOC.  A small struct has just been stored member by
   member, and a processor cannot forward those stores to a wider load.  */
tree
copy_value (tree to, tree from, location_t loc)
{
  constexpr HOST_WIDE_INT small = 64;
  tree type = TREE_TYPE (to);
  if (TREE_CODE (type) != RECORD_TYPE || TYPE_REVERSE_STORAGE_ORDER (type)
      || !IN_RANGE (int_size_in_bytes (type), 1, small))
    return assignment (to, from, loc);

  std::vector<tree> copies;
  for (tree field = TYPE_FIELDS (type); field; field = DECL_CHAIN (field))
    {
      if (DECL_BIT_FIELD_TYPE (field) || !DECL_SIZE (field)
          || TREE_THIS_VOLATILE (field))
        return assignment (to, from, loc);
      auto part = [&] (tree whole) {
        return build3 (COMPONENT_REF, TREE_TYPE (field), unshare_expr (whole),
                       field, NULL_TREE);
      };
      copies.push_back (copy_value (part (to), part (from), loc));
    }
  return sequence (copies);
}

tree
buffer_address (tree object)
{
  return fold_convert (ptr_type_node,
                       build_fold_addr_expr (member (object, buffer_member)));
}

/* Call the function NAME of a sanitizer with ARGUMENT, if the program has it.
   The frames that are skipped may be instrumented although this unit is
   not.  */
tree
tell_sanitizer (const char *name, tree argument, location_t loc)
{
  tree fndecl = build_fn_decl (
      name,
      build_function_type_list (void_type_node, ptr_type_node, NULL_TREE));
  declare_weak (fndecl);
  tree address = build_fold_addr_expr (fndecl);
  return build3_loc (loc, COND_EXPR, void_type_node,
                     build2 (NE_EXPR, boolean_type_node, address,
                             build_zero_cst (TREE_TYPE (address))),
                     unchecked_call (fndecl, { argument }, loc), NULL_TREE);
}

/* The statements that leave for the landing of the environment OBJECT.  */
tree
unwind_to (tree object, location_t loc)
{
  std::vector<tree> arguments = { buffer_address (object), integer_one_node };
  if (library_jumps_p ())
    return unchecked_call (library_function ("_longjmp", BUILT_IN_LONGJMP),
                           arguments, loc);
  tree jump = unchecked_call (builtin_decl_explicit (BUILT_IN_LONGJMP),
                              arguments, loc);
  if (!flag_hosted)
    return jump;

  tree buffer = member (object, buffer_member);
  tree stack = build4 (ARRAY_REF, TREE_TYPE (TREE_TYPE (buffer)), buffer,
                       size_int (2), NULL_TREE, NULL_TREE);
  return sequence (
      { tell_sanitizer ("__asan_handle_no_return", null_pointer_node, loc),
        targetm.memtag.can_tag_addresses ()
            ? tell_sanitizer ("__hwasan_handle_longjmp",
                              fold_convert (ptr_type_node, stack), loc)
            : NULL_TREE,
        jump });
}

tree
get_unwinder (location_t loc)
{
  if (unwinder)
    return unwinder;
  unwinder = declare_function ("__environment", { ptr_type_node }, loc);
  make_opaque (unwinder);
  add_role (unwinder, role::unwinder);
  add_attribute (unwinder, "no_profile_instrument_function");
  define_function (unwinder, [&] (std::vector<tree> parameters) {
    return unwind_to (
        dereference (parameters[0], build_environment_type (void_type_node)),
        loc);
  });
  return unwinder;
}

} // namespace

void
declare_environment_name (tree name)
{
  if (!either_name_p (name))
    return;
  if (current_function_decl && !global_bindings_p ())
    {
      tree type = ptr_type_node;
      if (return_name_p (name))
        {
          std::vector<tree> types = return_parameters (current_result_type ());
          type = c_pointer_type (build_function_type_array (
              code_type (), types.size (), types.data ()));
        }
      tree decl = build_decl (input_location, VAR_DECL, name,
                              c_build_qualified_type (type, TYPE_QUAL_CONST));
      TREE_READONLY (decl) = 1;
      DECL_ARTIFICIAL (decl) = 1;
      DECL_IGNORED_P (decl) = 1;
      DECL_REGISTER (decl) = C_DECL_REGISTER (decl) = 1;
      c_bind (input_location, decl, false);
      add_role (current_function_decl, role::uses_cbc);
    }
  rearm_binding_oracle (name);
}

bool
environment_name_p (const_tree node)
{
  return VAR_P (node) && DECL_ARTIFICIAL (node) && DECL_NAME (node)
         && either_name_p (DECL_NAME (node));
}

environment::environment (bool unwinds)
    : m_unwinds (unwinds),
      m_loc (DECL_SOURCE_LOCATION (current_function_decl)),
      m_result_type (current_result_type ()),
      m_variable (
          build_temporary (build_environment_type (m_result_type), m_loc))
{
  TREE_ADDRESSABLE (m_variable) = 1;
  if (!unwinds)
    return;
  add_role (current_function_decl, role::environment);
  add_role (m_variable, role::environment);

  /* A function that a jump can land in is never inlined.  */
  DECL_DISREGARD_INLINE_LIMITS (current_function_decl) = 0;
  DECL_NO_INLINE_WARNING_P (current_function_decl) = 1;
  DECL_ATTRIBUTES (current_function_decl) = remove_attribute (
      "always_inline", copy_list (DECL_ATTRIBUTES (current_function_decl)));
}

tree
environment::build_return_segment () const
{
  tree segment = declare_function ("__return",
                                   return_parameters (m_result_type), m_loc);
  add_role (segment, role::segment);
  add_role (segment, role::uses_cbc);
  add_attribute (segment, "no_icf");
  add_attribute (
      segment, "cbc returns to",
      build_tree_list (NULL_TREE, DECL_NAME (current_function_decl)));
  add_attribute (segment, "no_profile_instrument_function");
  tree leave = m_unwinds ? get_unwinder (m_loc) : NULL_TREE;
  define_function (segment, [&] (std::vector<tree> parameters) {
    tree object = dereference (parameters.back (), TREE_TYPE (m_variable));
    tree call = NULL_TREE;
    if (leave)
      flag_goto (call = unchecked_call (leave, { parameters.back () }, m_loc));
    return sequence ({ VOID_TYPE_P (m_result_type)
                           ? NULL_TREE
                           : copy_value (member (object, value_member),
                                         parameters.front (), m_loc),
                       call });
  });
  return segment;
}

void
environment::define (tree name)
{
  tree object = m_variable;
  if (return_name_p (DECL_NAME (name)))
    {
      if (!m_return_segment)
        m_return_segment = build_return_segment ();
      object = m_return_segment;
      TREE_ADDRESSABLE (object) = 1;
    }
  SET_DECL_VALUE_EXPR (
      name, fold_convert (TREE_TYPE (name), build_fold_addr_expr (object)));
  DECL_HAS_VALUE_EXPR_P (name) = 1;
}

/* An expression that is true when __return has jumped to it.  */
tree
environment::set_landing (location_t loc) const
{
  tree call = unchecked_call (
      library_jumps_p () ? library_function ("_setjmp", BUILT_IN_SETJMP)
                         : builtin_decl_explicit (BUILT_IN_SETJMP),
      { buffer_address (m_variable) }, loc);
  return build2_loc (loc, NE_EXPR, boolean_type_node, call, integer_zero_node);
}

tree
environment::return_value (location_t loc) const
{
  if (VOID_TYPE_P (m_result_type))
    return return_statement (NULL_TREE, loc);
  tree result = build_temporary (m_result_type, loc);
  return build3 (
      BIND_EXPR, void_type_node, result,
      sequence ({ copy_value (result, member (m_variable, value_member), loc),
                  return_statement (result, loc) }),
      NULL_TREE);
}

tree
environment::prologue () const
{
  if (!m_unwinds)
    return NULL_TREE;
  return sequence (
      { assignment (member (m_variable, chain_member), null_pointer_node,
                    m_loc),
        build3_loc (m_loc, COND_EXPR, void_type_node, set_landing (m_loc),
                    return_value (m_loc), NULL_TREE) });
}

tree
environment::start_chain (tree call, bool cleanups) const
{
  location_t loc = EXPR_LOC_OR_LOC (call, input_location);
  if (hands_on_result_p (call))
    call = assignment (member (m_variable, value_member),
                       converted_result (call, loc), loc);
  /* Land inside the scopes, so that returning runs their cleanups.  */
  if (cleanups && m_unwinds)
    call = build3_loc (loc, COND_EXPR, void_type_node, set_landing (loc),
                       NULL_TREE, call);
  return sequence ({ VOID_TYPE_P (m_result_type)
                         ? NULL_TREE
                         : assignment (member (m_variable, value_member),
                                       build_zero_cst (m_result_type), loc),
                     call, return_value (loc) });
}

} // namespace cbc
