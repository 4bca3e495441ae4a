/* Processors fetch and predict a cache line at a time.  A segment is a few
   instructions between two jumps, so it pays for every line that it straddles,
   and for every branch of its neighbours that shares one with it.  */

#include "gcc/gcc.h"

#include "optimize/align.h"
#include "segment.h"

namespace cbc
{
namespace
{

constexpr unsigned line_bytes = 64;

/* About half a line, in instructions.  */
constexpr int padding_cost = 6;

std::set<unsigned> chosen;

} // namespace

void
choose_aligned (unit &owner)
{
  int budget = owner.budget ();
  for (cgraph_node *node : owner.functions ())
    if ((segment_p (node->decl) || has_role_p (node->decl, role::environment))
        && wants_speed_p (node->decl) && owner.size (node) > 0
        && !global_options_set.x_flag_align_functions
        && !DECL_USER_ALIGN (node->decl) && (budget -= padding_cost) >= 0)
      chosen.insert (DECL_UID (node->decl));
}

unsigned
align_function (function *fun)
{
  if (!chosen.erase (DECL_UID (fun->decl))
      || !optimize_function_for_speed_p (fun))
    return 0;

  /* The next power of two keeps the function within one line if it fits.  */
  unsigned length = 1;
  for (rtx_insn *insn = get_insns (); insn && length < line_bytes;
       insn = NEXT_INSN (insn))
    if (NONDEBUG_INSN_P (insn))
      length += get_attr_min_length (insn);
  unsigned bytes = std::min (1U << ceil_log2 (length), line_bytes);
  SET_DECL_ALIGN (fun->decl,
                  std::max (DECL_ALIGN (fun->decl), bytes * BITS_PER_UNIT));
  return 0;
}

} // namespace cbc
