/* Processors fetch and predict a cache line at a time.  A segment is a few
   instructions between two jumps, so it pays for every line that it straddles,
   and for every branch of its neighbours that shares one with it.  */

#include "gcc/gcc.h"

#include "gcc/emit.h"
#include "machine/machine.h"
#include "optimize/align.h"
#include "params.h"
#include "segment.h"

namespace cbc
{
namespace
{

/* What GCC may add to the padding before a label.  */
constexpr int own_padding = 10;

/* About half a line, in instructions.  */
constexpr int padding_cost = 6;

std::set<unsigned> chosen;

/* The length of the run of code from FIRST up to the first instruction that
   ENDS it, or a line if it is at least that long.  */
int
run_length (rtx_insn *first, const std::function<bool (rtx_insn *)> &ends)
{
  int length = 0;
  for (rtx_insn *insn = first; insn && length < params.align_bytes;
       insn = NEXT_INSN (insn))
    {
      if (NONDEBUG_INSN_P (insn))
        length += get_attr_min_length (insn);
      if (ends (insn))
        break;
    }
  return std::min (length, params.align_bytes);
}

/* How many bytes from LABEL on should lie in one line: a short loop, or the
   start of code that only a jump reaches.  */
int
extent_to_keep (rtx_insn *label)
{
  bool closed = false;
  int loop = run_length (label, [&] (rtx_insn *insn) {
    closed = JUMP_P (insn) && JUMP_LABEL (insn) == label;
    return closed || BARRIER_P (insn);
  });
  if (closed && loop < params.align_bytes)
    return loop;
  rtx_insn *before = prev_nonnote_nondebug_insn (label);
  return before && BARRIER_P (before) ? std::min (loop, params.align_bytes / 2)
                                      : 0;
}

void
align_hot_labels ()
{
  profile_count hot = ENTRY_BLOCK_PTR_FOR_FN (cfun)->count;
  int free_from = 0;
  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    {
      if (NONDEBUG_INSN_P (insn))
        free_from -= get_attr_min_length (insn);
      rtx_insn *note = NEXT_INSN (insn);
      if (!LABEL_P (insn) || free_from > 0 || !note
          || !NOTE_INSN_BASIC_BLOCK_P (note)
          || !(NOTE_BASIC_BLOCK (note)->count > hot))
        continue;
      /* Padding within the extent would undo it.  */
      free_from = extent_to_keep (insn);
      if (free_from > 1)
        emit_insn_before (
            build_directive (
                ".balign " + std::to_string (params.align_bytes) + ",,"
                + std::to_string (
                    std::min (free_from + own_padding, params.align_bytes)
                    - 1)),
            insn);
    }
}

} // namespace

void
choose_aligned (unit &owner)
{
  if (global_options_set.x_flag_align_functions
      || !pow2p_hwi (params.align_bytes))
    return;
  /* Fused loops gain most, and have the most labels to pad.  */
  for (bool fused : { true, false })
    for (cgraph_node *node : owner.functions ())
      if ((segment_p (node->decl) || has_role_p (node->decl, role::fused)
           || has_role_p (node->decl, role::environment))
          && has_role_p (node->decl, role::fused) == fused
          && wants_speed_p (node->decl) && !owner.superseded_p (node)
          && !DECL_USER_ALIGN (node->decl)
          && owner.spend (padding_cost + (fused ? owner.size (node) / 4 : 0)))
        chosen.insert (DECL_UID (node->decl));
}

unsigned
align_function (function *fun)
{
  if (!chosen.erase (DECL_UID (fun->decl))
      || !optimize_function_for_speed_p (fun))
    return 0;

  /* The next power of two keeps the function within one line if it fits.  */
  int length
      = run_length (get_insns (), [] (rtx_insn *) { return false; }) + 1;
  /* A longer handler gains nothing, and if all start alike, their branches
     compete for the same places in the predictor.  */
  if (length > params.align_bytes && !has_role_p (fun->decl, role::fused))
    return 0;
  unsigned bytes = std::min (1 << ceil_log2 (length), params.align_bytes);
  SET_DECL_ALIGN (fun->decl,
                  std::max (DECL_ALIGN (fun->decl), bytes * BITS_PER_UNIT));
  if (this_machine ().pads_freely_p ())
    align_hot_labels ();
  return 0;
}

} // namespace cbc
