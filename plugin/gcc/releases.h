/* Every difference between the releases of GCC that matters to the plugin.  */

#ifndef CBC_GCC_RELEASES_H
#define CBC_GCC_RELEASES_H

#include "bversion.h"

#if BUILDING_GCC_VERSION >= 16000
#include "diagnostics/file-cache.h"
#endif

/* From ipa-inline.h, whose own includes differ in each release.  */
#if BUILDING_GCC_VERSION >= 16000
void clone_inlined_nodes (cgraph_edge *, bool, bool, bool, int *);
#else
void clone_inlined_nodes (cgraph_edge *, bool, bool, int *);
#endif

namespace cbc
{

/* Give EDGE, which is to be inlined, a copy of its callee's node, and leave
   the callee itself as it is.  */
inline void
clone_callee_for_inlining (cgraph_edge *edge)
{
#if BUILDING_GCC_VERSION >= 16000
  clone_inlined_nodes (edge, true, true, false, nullptr);
#else
  clone_inlined_nodes (edge, true, false, nullptr);
#endif
}

/* Whether a forced tail call takes down AddressSanitizer's frame itself.  */
constexpr bool sibcall_unpoisons_frame = BUILDING_GCC_VERSION >= 15000;

/* What the preprocessor says, untranslated, when a macro is poisoned.  */
constexpr const char *poisoned_macro_message
    = BUILDING_GCC_VERSION >= 15000 ? "poisoning existing macro %qs"
                                    : "poisoning existing macro \"%s\"";

/* The highest bit that GCC uses in the subcode of a GIMPLE call.  */
#if BUILDING_GCC_VERSION >= 14000
constexpr unsigned last_call_flag = GF_CALL_XTHROW;
#else
constexpr unsigned last_call_flag = GF_CALL_FROM_NEW_OR_DELETE;
#endif

/* The option that has GCC object to a value returned by a void function.  */
inline int &
returned_value_warning ()
{
#if BUILDING_GCC_VERSION >= 14000
  return warn_return_mismatch;
#else
  return warn_return_type;
#endif
}

/* -fanalyzer crashes if it simplifies a function with __builtin_setjmp.  */
inline void
let_analyzer_see_landings ()
{
#if BUILDING_GCC_VERSION >= 16000
  flag_analyzer_simplify_supergraph = 0;
#endif
}

/* Undo -mnoreturn-no-callee-saved-registers in the STATE of an x86
   function.  */
template <typename State>
void
save_registers_as_usual ([[maybe_unused]] State *state)
{
#if BUILDING_GCC_VERSION >= 14000
  state->call_saved_registers = {};
#endif
}

/* Undo preserve_none in the count of an x86 function's arguments.  */
template <typename State>
void
use_c_registers ([[maybe_unused]] State &state)
{
#if BUILDING_GCC_VERSION >= 16000
  state.preserve_none_abi = false;
#endif
}

/* The level of -Wdangling-pointer.  */
inline int &
dangling_pointer_warning ()
{
#if BUILDING_GCC_VERSION >= 12000
  return warn_dangling_pointer;
#else
  static int absent;
  return absent;
#endif
}

/* Have GCC warn of nothing about DECL.  */
inline void
silence (tree decl)
{
#if BUILDING_GCC_VERSION >= 12000
  suppress_warning (decl);
#else
  TREE_NO_WARNING (decl) = 1;
#endif
}

/* The text of line NUMBER of FILE, or nothing.  */
inline std::string
source_line (const char *file, int number)
{
#if BUILDING_GCC_VERSION >= 14000
  auto line = global_dc->get_file_cache ().get_source_line (file, number);
#else
  auto line = location_get_source_line (file, number);
#endif
  return line ? std::string (line.get_buffer (), line.length ()) : "";
}

/* The C type of an array of ELEMENTs with the bounds DOMAIN.  */
inline tree
c_array_type (tree element, tree domain)
{
#if BUILDING_GCC_VERSION >= 15000
  return c_build_array_type (element, domain);
#else
  return build_array_type (element, domain);
#endif
}

/* The C type of a pointer to TYPE.  */
inline tree
c_pointer_type (tree type)
{
#if BUILDING_GCC_VERSION >= 15000
  return c_build_pointer_type (type);
#else
  return build_pointer_type (type);
#endif
}

/* The C type of a function from the list PARAMETERS to RESULT.  */
inline tree
c_function_type (tree result, tree parameters)
{
#if BUILDING_GCC_VERSION >= 15000
  return c_build_function_type (result, parameters);
#else
  return build_function_type (result, parameters);
#endif
}

} // namespace cbc

#endif
