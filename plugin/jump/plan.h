/* What it takes to make one goto a jump.  */

#ifndef CBC_JUMP_PLAN_H
#define CBC_JUMP_PLAN_H

#include "jump/area.h"
#include "jump/arguments.h"

namespace cbc
{

struct jump_plan
{
  /* For JUMP, in a function whose parameters have the layout OWN.  */
  jump_plan (gcall *jump, const argument_layout &own);

  /* Why it cannot be done, or null.  */
  const char *obstacle = nullptr;

  argument_layout layout;
  copy_offsets copies;
  std::optional<HOST_WIDE_INT> staged_registers, staged_target;

  /* All the stack that it uses, from the start of the incoming arguments.  */
  HOST_WIDE_INT end = 0;

  /* What it needs beyond what its segment is sure to have.  */
  std::optional<area_need> need;

  /* Whether that covers something that the machine would object to.  */
  bool checked = false;
};

} // namespace cbc

#endif
