/* Passes made of plain functions.  */

#include "gcc/gcc.h"

#include "gcc/pass.h"
#include "segment.h"

namespace cbc
{
namespace
{

class function_pass : public opt_pass
{
public:
  function_pass (const pass_data &data, pass_function run)
      : opt_pass (data, g), m_run (run)
  {
  }

  bool
  gate (function *) override
  {
    return unit_has_cbc;
  }

  unsigned
  execute (function *fun) override
  {
    return m_run (fun);
  }

private:
  pass_function m_run;
};

} // namespace

void
add_pass (const char *name, pass_function run, opt_pass_type type,
          pass_positioning_ops position, const char *anchor)
{
  /* The group puts the pass's remarks under plain -fopt-info.  */
  pass_data data
      = { type, name, OPTGROUP_OTHER, TV_PLUGIN_RUN, 0, 0, 0, 0, 0 };
  register_pass_info info
      = { new function_pass (data, run), anchor, 1, position };
  register_pass (&info);
}

} // namespace cbc
