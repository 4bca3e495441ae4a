/* Testing the target of a goto against a guess.  */

#ifndef CBC_OPTIMIZE_GUARD_H
#define CBC_OPTIMIZE_GUARD_H

namespace cbc
{

/* The instructions that a guard adds: an address, a test and a branch.  */
constexpr int guard_size = 3;

/* Whether JUMP is indirect, or its target may be replaced at link time.  */
bool uncertain_target_p (const gcall *jump);

/* Put before JUMP a test, with probability LIKELY, that its target is this
   unit's SEGMENT.  Return the direct goto that runs if so.  */
gcall *guard_jump (gcall *jump, cgraph_node *segment,
                   profile_probability likely);

} // namespace cbc

#endif
