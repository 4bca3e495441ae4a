/* Make each goto in a segment a tail call that GCC must honour, after taking
   away every reason that it has to refuse.  Keep each goto in a C function a
   call, so that the function's frame stays.  */

#include "gcc/gcc.h"

#include "gcc/emit.h"
#include "jump/area.h"
#include "jump/arguments.h"
#include "jump/asan.h"
#include "jump/environment.h"
#include "jump/force.h"
#include "jump/landing.h"
#include "jump/target.h"
#include "segment.h"
#include "tail.h"

namespace cbc
{
namespace
{

bool
enters_tsan_p (gcall *call)
{
  return gimple_call_builtin_p (call, BUILT_IN_TSAN_FUNC_ENTRY);
}

/* TSAN says whether the function announces itself to ThreadSanitizer.  */
void
force_jump (gcall *jump, const argument_layout &own, bool tsan)
{
  if (!isolate_jump (jump) && tsan)
    emit_before (jump,
                 gimple_build_call (
                     builtin_decl_implicit (BUILT_IN_TSAN_FUNC_EXIT), 0));
  for (gimple *clobber : clobbers_after (jump))
    delete_statement (clobber);
  gimple_call_set_lhs (jump, NULL_TREE);

  shortcut_unwinding (jump);
  disguise_target (jump);
  place_arguments (jump, own, asan_frame_p ());
  gimple_call_set_tail (jump, true);
  gimple_call_set_must_tail (jump, true);
  update_stmt (jump);
}

} // namespace

unsigned
force_jumps (function *fun)
{
  for (gcall *start : transfers_in (fun, transfer::start))
    gimple_call_set_tail (start, false);
  if (!segment_p (fun->decl) && !has_role_p (fun->decl, role::environment))
    return 0;

  free_dominance_info (CDI_DOMINATORS);
  for (gcall *start : transfers_in (fun, transfer::environment_start))
    {
      gimple_call_set_tail (start, false);
      record_chain (start);
    }
  if (has_role_p (fun->decl, role::environment))
    mark_landings ();

  std::vector<gcall *> jumps = transfers_in (fun, transfer::jump);
  jumps.erase (std::remove_if (jumps.begin (), jumps.end (), intrinsic_call_p),
               jumps.end ());
  if (!jumps.empty ())
    {
      argument_layout own = layout_of_parameters (fun->decl);
      bool tsan = !calls_in (fun, enters_tsan_p).empty ();
      for (gcall *jump : jumps)
        force_jump (jump, own, tsan);
      if (asan_frame_p ())
        unpoison_before (jumps);
    }
  return finish_editing ();
}

unsigned
finish_jumps (function *fun)
{
  if (has_role_p (fun->decl, role::environment))
    store_chain_addresses ();
  else if (segment_p (fun->decl))
    {
      tag_area_calls ();
      if (asan_frame_p ())
        copy_asan_epilogue ();
    }
  return 0;
}

} // namespace cbc
