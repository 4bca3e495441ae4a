/* Passes made of plain functions.  */

#include "gcc/gcc.h"

#include "gcc/pass.h"
#include "segment.h"

namespace cbc
{
namespace
{

/* BASE is the kind of pass, whose constructor may take MORE.  */
template <typename Base> class function_pass : public Base
{
public:
  template <typename... More>
  function_pass (const pass_data &data, pass_function run, More... more)
      : Base (data, g, more...), m_run (run)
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

opt_pass *
make_pass (const pass_data &data, pass_function run)
{
  if (data.type != IPA_PASS)
    return new function_pass<opt_pass> (data, run);
  /* It has no summaries and no transformations.  */
  return new function_pass<ipa_opt_pass_d> (data, run, nullptr, nullptr,
                                            nullptr, nullptr, nullptr, nullptr,
                                            0, nullptr, nullptr);
}

} // namespace

void
add_passes (opt_pass_type type, pass_positioning_ops position,
            const char *anchor, std::vector<named_pass> passes)
{
  /* Each goes right next to the anchor.  */
  if (position == PASS_POS_INSERT_AFTER)
    std::reverse (passes.begin (), passes.end ());
  for (auto [name, run] : passes)
    {
      /* The group puts the pass's remarks under plain -fopt-info.  */
      pass_data data
          = { type, name, OPTGROUP_OTHER, TV_PLUGIN_RUN, 0, 0, 0, 0, 0 };
      register_pass_info info = { make_pass (data, run), anchor, 1, position };
      register_pass (&info);
    }
}

} // namespace cbc
