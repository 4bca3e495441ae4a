/* Make each goto in a segment a tail call that GCC must honour, after taking
   away every reason that it has to refuse.  Keep each goto in a C function a
   call, so that the function's frame stays.  */

#include "gcc/gcc.h"

#include "convention/convention.h"
#include "convention/registers.h"
#include "gcc/emit.h"
#include "jump/asan.h"
#include "jump/environment.h"
#include "jump/force.h"
#include "jump/hooks.h"
#include "jump/landing.h"
#include "jump/marker.h"
#include "jump/plan.h"
#include "jump/staging.h"
#include "jump/target.h"
#include "machine/machine.h"
#include "segment.h"
#include "tail.h"

namespace cbc
{
namespace
{

/* GCC expands nothing that follows a true jump.  */
const char survivor_marker[] = "came back";

bool
enters_tsan_p (gcall *call)
{
  return gimple_call_builtin_p (call, BUILT_IN_TSAN_FUNC_ENTRY);
}

/* TSAN says whether the function announces itself to ThreadSanitizer.  */
void
prepare_jump (gcall *jump, bool tsan)
{
  if (!isolate_jump (jump) && tsan)
    emit_before (jump,
                 gimple_build_call (
                     builtin_decl_implicit (BUILT_IN_TSAN_FUNC_EXIT), 0));
  for (gimple *clobber : clobbers_after (jump))
    delete_statement (clobber);
  drop_result_of (jump);
  shortcut_unwinding (jump);
  disguise_target (jump);
}

/* Have one area on entry serve all of PLANS, if many need one.  A test and a
   second call for each would slow GCC down.  */
void
share_area (std::vector<jump_plan> &plans, const argument_layout &own)
{
  constexpr int many = 16;
  area_need all = {};
  int count = 0;
  for (const jump_plan &plan : plans)
    if (plan.need && !plan.obstacle)
      {
        all = { std::max (all.size, plan.need->size),
                std::max (all.alignment, plan.need->alignment),
                all.registers || plan.need->registers };
        count++;
      }
  if (count <= many || stdarg_p (TREE_TYPE (cfun->decl))
      || DECL_STATIC_CHAIN (cfun->decl))
    return;
  require_area_on_entry (own.size, all);
  for (jump_plan &plan : plans)
    plan.need.reset ();
}

void
force_jump (gcall *&jump, const jump_plan &plan, const argument_layout &own)
{
  if (plan.obstacle)
    return refuse_jump (gimple_location (jump), plan.obstacle);
  secure_arguments (jump, plan.layout, own, asan_frame_p ());
  if (plan.need)
    require_area (jump, plan.layout.size, *plan.need);
  pass_copies (jump, plan.copies);
  if (plan.staged_target)
    stage_target (jump, *plan.staged_target);
  forward_result (jump);
  if (plan.staged_registers)
    stage_registers (jump, *plan.staged_registers);
  insist_on_jump (jump, plan.end, plan.checked);
  emit_after (jump, build_marker (survivor_marker));
}

/* Have CALL, a plain one of a function of the plugin's conventions, make the
   room that its callee counts on.  */
void
prepare_call (gcall *call)
{
  /* The PLT would take one of its registers.  */
  if (tree fndecl = gimple_call_fndecl (call);
      fndecl && this_machine ().needs_indirect_jump_p (fndecl))
    {
      gimple_call_set_fn (call, emit_opaque (call, gimple_call_fn (call)));
      update_stmt (call);
    }

  argument_layout layout = layout_of_call (call);
  if (layout.room == layout.size)
    return;
  std::vector<tree> arguments = call_arguments (call);
  arguments.push_back (
      build_padding (layout.room - layout.size, PARM_BOUNDARY));
  gimple_call_set_tail (call, false);
  replace_arguments (call, arguments);
}

void
force_segment (function *fun)
{
  /* __return may come back through a segment that never returns.  */
  this_machine ().keep_preserving ();

  std::vector<gcall *> jumps = transfers_in (fun, transfer::jump);
  jumps.erase (std::remove_if (jumps.begin (), jumps.end (), intrinsic_call_p),
               jumps.end ());
  if (jumps.empty ())
    return;
  argument_layout own = layout_of_parameters (fun->decl);
  bool tsan = !calls_in (fun, enters_tsan_p).empty ();
  std::vector<jump_plan> plans;
  for (gcall *jump : jumps)
    {
      prepare_jump (jump, tsan);
      plans.emplace_back (jump, own);
    }
  share_area (plans, own);
  for (size_t i = 0; i < jumps.size (); i++)
    force_jump (jumps[i], plans[i], own);
  if (asan_frame_p ())
    unpoison_before (jumps);
}

} // namespace

unsigned
force_jumps (function *fun)
{
  follow_conventions ();
  install_jump_hooks ();
  for (transfer kind : { transfer::start, transfer::environment_start })
    for (gcall *start : transfers_in (fun, kind))
      gimple_call_set_tail (start, false);
  for (gcall *call : calls_in (fun, [] (gcall *call) {
         return transfer_of (call) != transfer::jump
                && convention_of (gimple_call_fntype (call));
       }))
    prepare_call (call);

  if (segment_p (fun->decl))
    {
      free_dominance_info (CDI_DOMINATORS);
      force_segment (fun);
    }
  else if (has_role_p (fun->decl, role::environment))
    {
      free_dominance_info (CDI_DOMINATORS);
      record_chains ();
      mark_landings ();
    }
  else
    {
      for (gcall *jump : transfers_in (fun, transfer::jump))
        refuse_jump (gimple_location (jump),
                     "an option or pragma has moved it out of its segment");
      return TODO_update_ssa;
    }
  return finish_editing ();
}

unsigned
check_jumps (function *fun)
{
  forget_jumps ();
  if (!segment_p (fun->decl))
    return 0;
  consume_markers (survivor_marker, [] (rtx_insn *marker, long) {
    refuse_jump (INSN_LOCATION (marker),
                 "this machine, with these options, can only call its target");
  });
  tag_area_calls ();
  store_staged_values ();
  return 0;
}

/* Short of registers, GCC may borrow one for a jump and give it back behind
   that.  The jump would then get no epilogue.  */
unsigned
trim_after_jumps (function *fun)
{
  if (!segment_p (fun->decl))
    return 0;
  for (rtx_insn *insn : sibling_calls ())
    while (BB_END (BLOCK_FOR_INSN (insn)) != insn)
      delete_insn (BB_END (BLOCK_FOR_INSN (insn)));
  return 0;
}

unsigned
finish_jumps (function *fun)
{
  if (has_role_p (fun->decl, role::environment))
    store_chain_addresses ();
  else if (segment_p (fun->decl) && asan_frame_p ())
    copy_asan_epilogue ();
  return 0;
}

} // namespace cbc
