/* A guard keeps the general jump as its other arm, so a wrong guess costs only
   time:

     goto p (x);    =>    if (p == f) goto f (x); else goto p (x);

   A segment that the dynamic linker may replace is compared by a local alias,
   which always names the body in this unit.  */

#include "gcc/gcc.h"

#include "gcc/emit.h"
#include "optimize/guard.h"
#include "tail.h"

namespace cbc
{

bool
uncertain_target_p (const gcall *jump)
{
  tree fndecl = gimple_call_fndecl (jump);
  return !fndecl
         || cgraph_node::get (fndecl)->get_availability () < AVAIL_AVAILABLE;
}

gcall *
guard_jump (gcall *jump, cgraph_node *segment, profile_probability likely)
{
  if (segment->get_availability () < AVAIL_AVAILABLE)
    segment = as_a<cgraph_node *> (segment->noninterposable_alias ());
  TREE_ADDRESSABLE (segment->decl) = 1;

  isolate_jump (jump);
  tree pointer = gimple_call_fn (jump);
  tree guess = build1 (ADDR_EXPR, TREE_TYPE (pointer), segment->decl);
  if (!useless_type_conversion_p (
          TREE_TYPE (pointer), build_pointer_type (TREE_TYPE (segment->decl))))
    guess = fold_convert (TREE_TYPE (pointer),
                          build_fold_addr_expr (segment->decl));
  basic_block hit = branch_before (jump, EQ_EXPR, emit_value (jump, pointer),
                                   emit_value (jump, guess), likely);

  auto *direct = as_a<gcall *> (detached_copy (jump));
  gimple_call_set_fndecl (direct, segment->decl);
  gimple_call_set_fntype (direct, TREE_TYPE (segment->decl));
  emit_at_end (hit, direct, gimple_location (jump));
  for (gimple *clobber : clobbers_after (jump))
    emit_at_end (hit, detached_copy (clobber), gimple_location (clobber));
  emit_return (hit, gimple_location (jump));
  return direct;
}

} // namespace cbc
