/* A stub is declared when the parser first looks for it.  It is defined at the
   end of the unit, if the program has not done so by then:

     __code push_stub (struct Context *context)
     {
       goto push (context, &context->data[Stack]->stack);
     }

   A stub is artificial until the program declares it or it is defined.  */

#include "gcc/gcc.h"

#include "gears/archive.h"
#include "gears/context.h"
#include "gears/data.h"
#include "gears/parameter.h"
#include "gears/stub.h"
#include "segment.h"
#include "syntax/build.h"
#include "syntax/code-type.h"
#include "syntax/forward.h"

namespace cbc
{
namespace
{

/* Marks a segment that was defined while the short form was on.  */
const char gear_attribute[] = "cbc gear";

/* The function called NAME where the parser is, or null.  */
tree
visible_function (tree name)
{
  tree decl = name ? lookup_name (name) : NULL_TREE;
  return decl && TREE_CODE (decl) == FUNCTION_DECL ? decl : NULL_TREE;
}

/* Whether FNDECL, which may be null, is a segment that can have a stub.  */
bool
gear_p (const_tree fndecl)
{
  return fndecl && segment_p (fndecl) && takes_context_p (TREE_TYPE (fndecl))
         && DECL_FILE_SCOPE_P (fndecl)
         && !segment_name_of (DECL_NAME (fndecl));
}

bool
defined_gear_p (const_tree fndecl)
{
  return fndecl && lookup_attribute (gear_attribute, DECL_ATTRIBUTES (fndecl));
}

/* The declaration that makes NAME known as a segment, or null.  */
tree
evidence_of_segment (tree name)
{
  if (tree fndecl = visible_function (name); gear_p (fndecl))
    return fndecl;
  auto [plain, prefixed] = code_spellings (name);
  for (tree spelling : { plain, prefixed })
    if (tree decl = lookup_name (spelling); code_enumerator_p (decl))
      return decl;
  return NULL_TREE;
}

bool
only_pointer_parameters_p (const_tree fndecl)
{
  for (tree p = DECL_ARGUMENTS (fndecl); p; p = DECL_CHAIN (p))
    if (!POINTER_TYPE_P (TREE_TYPE (p))
        || TREE_CODE (TREE_TYPE (TREE_TYPE (p))) == FUNCTION_TYPE)
      return false;
  return true;
}

enum class need
{
  none,
  fallback, /* Another file may hold a stub that was written for it.  */
  required
};

/* How much the defined SEGMENT needs its undefined STUB.  */
need
need_for (const program &unit, tree segment, tree stub)
{
  bool declared = !DECL_ARTIFICIAL (stub);
  bool expected = declared || unit.has_code_p (DECL_NAME (segment));
  if (declared ? !TREE_PUBLIC (stub) : TREE_USED (stub))
    return need::required;
  if (!short_form_p (segment))
    return expected ? need::fallback : need::none;
  return expected || only_pointer_parameters_p (segment) ? need::required
                                                         : need::none;
}

/* Turn the declaration STUB into the head of a definition, beside SEGMENT.  */
void
start_stub (tree stub, tree segment)
{
  location_t loc = DECL_SOURCE_LOCATION (stub)
      = DECL_SOURCE_LOCATION (segment);
  DECL_ARTIFICIAL (stub) = DECL_EXTERNAL (stub) = 0;
  TREE_STATIC (stub) = 1;
  if (TREE_PUBLIC (stub) && !DECL_VISIBILITY_SPECIFIED (stub))
    {
      DECL_VISIBILITY (stub) = DECL_VISIBILITY (segment);
      DECL_VISIBILITY_SPECIFIED (stub) = DECL_VISIBILITY_SPECIFIED (segment);
    }
  add_role (stub, role::segment);
  add_role (stub, role::uses_cbc);

  tree type = TREE_VALUE (TYPE_ARG_TYPES (TREE_TYPE (stub)));
  tree context = build_decl (loc, PARM_DECL, get_identifier ("context"), type);
  DECL_ARG_TYPE (context) = type;
  DECL_CONTEXT (context) = stub;
  TREE_USED (context) = DECL_READ_P (context) = 1;
  DECL_ARGUMENTS (stub) = context;
}

tree
build_stub_body (const data_table &table, const std::vector<datum> &data,
                 tree segment, tree context)
{
  location_t loc = input_location = DECL_SOURCE_LOCATION (segment);
  vec<tree, va_gc> *arguments = make_tree_vector_single (context);
  for (const datum &each : data)
    vec_safe_push (arguments, table.fetch (each, context, loc));
  TREE_USED (segment) = 1;
  tree call
      = build_function_call_vec (loc, vNULL, segment, arguments, nullptr);
  release_tree_vector (arguments);
  if (call == error_mark_node)
    return sequence ({});
  call = c_fully_fold (call, false, nullptr);
  flag_goto (call);
  return sequence ({ call, return_statement (NULL_TREE, loc) });
}

bool
check_stub_type (tree stub, bool complain)
{
  tree type = TREE_TYPE (stub);
  if (takes_context_p (type) && type_num_arguments (type) == 1
      && VOID_TYPE_P (TREE_TYPE (type)))
    return true;
  if (complain)
    error_at (DECL_SOURCE_LOCATION (stub),
              "%qD must be declared as %<__code %D (struct Context *)%> to be "
              "generated",
              stub, stub);
  return false;
}

void
define_stub (const data_table &table, tree segment, tree stub, need why)
{
  bool required = why == need::required;
  auto data = table.find_all (segment, required);
  if (!data || !check_stub_type (stub, required))
    return;

  if (DECL_ARTIFICIAL (stub))
    TREE_PUBLIC (stub) = TREE_PUBLIC (segment);
  if (!TREE_PUBLIC (stub) && !TREE_USED (stub) && !DECL_PRESERVE_P (stub))
    return;
  if (TREE_PUBLIC (stub) && (!required || DECL_WEAK (segment)))
    DECL_WEAK (stub) = 1;
  if (TREE_PUBLIC (stub))
    seek_written_stub (stub);
  start_stub (stub, segment);
  define_function (stub, [&] (std::vector<tree> parameters) {
    return build_stub_body (table, *data, segment, parameters.front ());
  });
}

} // namespace

void
declare_stub (tree name)
{
  tree segment_name = segment_name_of (name);
  if (!segment_name)
    return;
  tree evidence = evidence_of_segment (segment_name);
  if (!evidence || !context_type ())
    return rearm_binding_oracle (name);

  location_t loc = DECL_SOURCE_LOCATION (evidence);
  tree parameters = tree_cons (NULL_TREE, c_pointer_type (context_type ()),
                               void_list_node);
  tree stub = build_decl (loc, FUNCTION_DECL, name,
                          c_function_type (code_type (), parameters));
  DECL_ARTIFICIAL (stub) = 1;
  c_bind (loc, stub, true);
  remember_function (stub);
  resolve_forward_target (stub);
}

void
yield_to_declared_stub (tree fndecl)
{
  tree name = DECL_NAME (fndecl);
  tree stub = segment_name_of (name) ? visible_function (name) : NULL_TREE;
  if (!stub || !DECL_ARTIFICIAL (stub) || !global_bindings_p ())
    return;
  DECL_ARTIFICIAL (stub) = 0;
  TREE_PUBLIC (stub) = TREE_PUBLIC (fndecl);
  if (!TREE_USED (stub))
    TREE_TYPE (stub) = TREE_TYPE (fndecl);
}

void
promise_stub (tree fndecl)
{
  tree name = DECL_NAME (fndecl), stub = NULL_TREE;
  /* The external definition of an inline segment brings the stub.  */
  if (gear_p (fndecl) && DECL_SAVED_TREE (fndecl) && DECL_ARGUMENTS (fndecl)
      && !DECL_EXTERNAL (fndecl))
    {
      add_attribute (fndecl, gear_attribute);
      stub = visible_function (stub_name_of (name));
    }
  else if (defined_gear_p (visible_function (segment_name_of (name))))
    stub = fndecl;

  /* GCC complains of undefined static functions before stubs are defined.  */
  if (stub && !TREE_PUBLIC (stub))
    DECL_EXTERNAL (stub) = 0;
}

void
define_stubs (const program &unit)
{
  location_t saved_location = input_location;
  std::optional<data_table> table;
  for (tree segment : unit.functions ())
    {
      tree stub = unit.function (stub_name_of (DECL_NAME (segment)));
      if (!defined_gear_p (segment) || !stub || DECL_INITIAL (stub))
        continue;
      if (!table)
        table.emplace (unit, TREE_TYPE (TREE_VALUE (
                                 TYPE_ARG_TYPES (TREE_TYPE (segment)))));
      if (need why = need_for (unit, segment, stub); why != need::none)
        define_stub (*table, segment, stub, why);
    }
  input_location = saved_location;
}

} // namespace cbc
