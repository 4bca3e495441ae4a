/* Every difference between target machines that matters to the plugin.  */

#include "gcc/gcc.h"

#include "gcc/machine.h"

namespace cbc
{

const area_signature *
machine_area_signature ()
{
#if defined(TARGET_80387)
  /* nopl 0xcbc0a000(%rbx,%rcx,8) */
  static const area_signature x86 = { ".long", 0xcb841f0f, 0xcbc0a000, 1 };
  return &x86;
#elif defined(TARGET_SVE)
  /* movk xzr, #0xcbc0; movk xzr, #0xa000 */
  static const area_signature aarch64
      = { ".inst", 0xf299781f, 0xf294001f, 1 << 5 };
  return BYTES_BIG_ENDIAN ? nullptr : &aarch64;
#else
  return nullptr;
#endif
}

bool
machine_needs_indirect_jump_p ([[maybe_unused]] tree fndecl)
{
#if defined(TARGET_80387)
  /* The PLT of i386 wants the GOT in a register that the epilogue restores. */
  cgraph_node *node = cgraph_node::get (fndecl);
  return flag_pic && (!TARGET_64BIT || ix86_cmodel == CM_LARGE_PIC)
         && (!targetm.binds_local_p (fndecl)
             || (node && node->ifunc_resolver));
#else
  return false;
#endif
}

bool
machine_pads_freely_p ()
{
#if defined(TARGET_80387)
  /* The assembler picks the lengths.  */
  return true;
#else
  return false;
#endif
}

} // namespace cbc
