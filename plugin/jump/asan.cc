/* AddressSanitizer poisons the gaps in a frame on entry.  The code that undoes
   this is made during expansion, and older releases put it only before the
   return.  So keep a return alive and mark it, and after expansion copy what
   follows the mark to a mark before each jump.  */

#include "gcc/gcc.h"

#include "gcc/emit.h"
#include "jump/asan.h"
#include "jump/marker.h"

namespace cbc
{
namespace
{

const char return_marker[] = "asan return";
const char jump_marker[] = "asan jump";

/* Run a copy of BLOCKS, which lead to LAST, on edge E.  */
void
splice_copy (edge e, std::vector<basic_block> blocks, basic_block last)
{
  std::vector<basic_block> copies (blocks.size ());
  initialize_original_copy_tables ();
  copy_bbs (blocks.data (), blocks.size (), copies.data (), nullptr, 0,
            nullptr, nullptr, e->src, false);
  free_original_copy_tables ();

  for (basic_block copy : copies)
    if (edge out = find_edge (copy, last))
      redirect_edge_and_branch_force (out, e->dest);
  redirect_edge_and_branch_force (e, copies.front ());
}

} // namespace

bool
asan_frame_p ()
{
  return sanitize_flags_p (SANITIZE_ADDRESS | SANITIZE_HWADDRESS);
}

void
unpoison_before (const std::vector<gcall *> &jumps)
{
  if (sibcall_unpoisons_frame || jumps.empty ())
    return;

  gcall *any = jumps.front ();
  basic_block never
      = branch_before (any, NE_EXPR, emit_opaque (any, integer_zero_node),
                       integer_zero_node, profile_probability::never ());
  emit_at_end (never, build_marker (return_marker), gimple_location (any));
  emit_return (never, gimple_location (any));
  /* Those releases also crash if the last block ends in a jump.  */
  if (never->next_bb != EXIT_BLOCK_PTR_FOR_FN (cfun))
    move_block_after (never, EXIT_BLOCK_PTR_FOR_FN (cfun)->prev_bb);

  for (gcall *jump : jumps)
    emit_before (jump, build_marker (jump_marker));
}

void
copy_asan_epilogue ()
{
  basic_block first = nullptr;
  consume_markers (return_marker, [&] (rtx_insn *marker, long) {
    first = split_block (BLOCK_FOR_INSN (marker), marker)->dest;
  });
  if (!first)
    return;

  basic_block last
      = split_edge (find_fallthru_edge (EXIT_BLOCK_PTR_FOR_FN (cfun)->preds));
  std::vector<basic_block> epilogue = blocks_between (first, last);
  consume_markers (jump_marker, [&] (rtx_insn *marker, long) {
    splice_copy (split_block (BLOCK_FOR_INSN (marker), marker), epilogue,
                 last);
  });
  if (current_loops)
    loops_state_set (LOOPS_NEED_FIXUP);
}

} // namespace cbc
