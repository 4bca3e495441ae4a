/* Taking down AddressSanitizer's frame before a jump.  */

#ifndef CBC_JUMP_ASAN_H
#define CBC_JUMP_ASAN_H

namespace cbc
{

/* Whether the current function may have such a frame.  */
bool asan_frame_p ();

/* Have that frame taken down just before each of JUMPS.  */
void unpoison_before (const std::vector<gcall *> &jumps);

/* Finish that after expansion.  */
void copy_asan_epilogue ();

} // namespace cbc

#endif
