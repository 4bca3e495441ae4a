/* Passes made of plain functions.  */

#ifndef CBC_GCC_PASS_H
#define CBC_GCC_PASS_H

namespace cbc
{

/* A pass does its work on FUN, which is null for a pass over the whole unit,
   and returns TODO flags.  */
using pass_function = unsigned (*) (function *fun);

struct named_pass
{
  const char *name;
  pass_function run;
};

/* Add PASSES, in that order, at POSITION relative to GCC's pass ANCHOR, whose
   TYPE they have.  They run only in units that hold CbC.  */
void add_passes (opt_pass_type type, pass_positioning_ops position,
                 const char *anchor, std::vector<named_pass> passes);

} // namespace cbc

#endif
