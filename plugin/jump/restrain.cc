/* GCC takes a goto for a call, which misleads a few of its passes.  */

#include "gcc/gcc.h"

#include "gcc/flags.h"
#include "jump/restrain.h"
#include "qualifiers.h"
#include "segment.h"

namespace cbc
{
namespace
{

bool
holds_gotos_p ()
{
  return unit_has_cbc && cfun && has_role_p (cfun->decl, role::uses_cbc);
}

bool
recursive_p (gcall *call)
{
  tree fndecl = gimple_call_fndecl (call);
  return fndecl && recursive_call_p (current_function_decl, fndecl);
}

bool
harmful_p (std::string_view pass)
{
  /* Splitting would move gotos into a function that is called.  */
  if (pass == "fnsplit" || pass == "feedback_fnsplit")
    return holds_gotos_p ();
  /* A segment may go to itself for ever.  */
  if (pass == "*infinite-recursion")
    return holds_gotos_p () && segment_p (cfun->decl);
  /* A loop would not release memory from alloca, as a jump does.  And a loop
     for `return 1 + f ()' would leave an addition to do after each goto.  */
  if (pass == "tailr" || pass == "tailc")
    return holds_gotos_p ()
           && (cfun->calls_alloca
               || !calls_in (cfun, [] (gcall *call) {
                     return transfer_of (call) != transfer::jump
                            && recursive_p (call) && gimple_call_lhs (call);
                   }).empty ());
  return false;
}

/* __environment may be stored anywhere, so keep PASS from warning of that.  */
void
excuse_stored_environment (std::string_view pass)
{
  static std::optional<int> level;
  if (level)
    dangling_pointer_warning () = *std::exchange (level, std::nullopt);
  if (pass == "waccess" && has_role_p (cfun->decl, role::environment))
    level = std::exchange (dangling_pointer_warning (), 0);
}

void
override_gate (void *gate, void *)
{
  if (!unit_has_cbc || !current_pass->name)
    return;
  std::string_view pass = current_pass->name;
  excuse_stored_environment (pass);
  if (pass == "analyzer")
    let_analyzer_see_landings ();
  else if (harmful_p (pass))
    *static_cast<bool *> (gate) = false;
  else if ((pass == "tailr" || pass == "tailc") && holds_gotos_p ()
           && !calls_in (cfun, recursive_p).empty ())
    forget_restrict ();
}

void
start_function (void *, void *)
{
  if (!holds_gotos_p ())
    return;
  /* Tail merging would take a goto and a call for the same statement.  */
  override_flag (flag_tree_tail_merge, 0);
  /* After a longjmp from __return, only the result is read.  */
  if (has_role_p (cfun->decl, role::environment))
    override_flag (warn_clobbered, 0);
}

void
finish_function (void *, void *)
{
  restore_flags ();
}

} // namespace

void
restrain_gcc (const char *plugin)
{
  register_callback (plugin, PLUGIN_OVERRIDE_GATE, override_gate, nullptr);
  register_callback (plugin, PLUGIN_ALL_PASSES_START, start_function, nullptr);
  register_callback (plugin, PLUGIN_ALL_PASSES_END, finish_function, nullptr);
}

} // namespace cbc
