/* cbc.so: Continuation based C for GCC.  Every stage is registered here, in
   the order in which it runs.

   This program is free software: you may redistribute and modify it under the
   terms of the GNU General Public License, version 3 or any later version.  It
   comes with no warranty.  See the file COPYING.  */

#include "gcc/gcc.h"

#include "chains/graph.h"
#include "chains/partition.h"
#include "chains/profile.h"
#include "check/frame-pointers.h"
#include "check/wrappers.h"
#include "convention/convention.h"
#include "convention/saving.h"
#include "gcc/pass.h"
#include "gcc/same-compiler.h"
#include "gears/gears.h"
#include "inspect/graph.h"
#include "inspect/optimized.h"
#include "inspect/stepping.h"
#include "inspect/targets.h"
#include "inspect/trace.h"
#include "jump/area.h"
#include "jump/force.h"
#include "jump/landing.h"
#include "jump/restrain.h"
#include "jump/staging.h"
#include "optimize/align.h"
#include "optimize/loops.h"
#include "optimize/optimize.h"
#include "optimize/slow-paths.h"
#include "options.h"
#include "qualifiers.h"
#include "segment.h"
#include "syntax/link-guard.h"
#include "syntax/syntax.h"
#include "tail.h"
#include "version.h"

int plugin_is_GPL_compatible;

namespace cbc
{
namespace
{

void
after_parsing ()
{
  capture_written_graph ();
  keep_segments_for_checking ();
}

constexpr pass_positioning_ops before = PASS_POS_INSERT_BEFORE;
constexpr pass_positioning_ops after = PASS_POS_INSERT_AFTER;

/* The passes over each function, before GCC looks at the unit as a whole.  */
void
register_early_passes (const char *plugin)
{
  /* As soon as there is a flow graph, so that no -O level sees other code.  */
  add_passes (GIMPLE_PASS, after, "cfg",
              { { "*cbc_classify", classify_gotos },
                { "cbc_check", check_frame_pointers },
                { "*cbc_trace", trace_gotos } });

  /* Before any inlining, which must see the frame end ahead of the goto.  */
  register_callback (
      plugin, PLUGIN_ALL_IPA_PASSES_START,
      [] (void *, void *) { follow_inlining (); }, nullptr);
  add_passes (GIMPLE_PASS, after, "ssa",
              { { "cbc_tail", isolate_jumps },
                { "*cbc_qualifiers", confine_qualifiers } });

  /* Again, as GCC may have replaced a result by a value that it knows.  */
  add_passes (
      GIMPLE_PASS, before, "release_ssa",
      { { "*cbc_retail", isolate_jumps }, { "*cbc_note", note_jumps } });
}

void
register_unit_passes ()
{
  /* After the passes that wrap functions, and the one that reads profiles.  */
  add_passes (SIMPLE_IPA_PASS, before, "emutls",
              { { "*cbc_wrappers", check_wrappers },
                { "*cbc_profile", keep_value_profiles } });

  /* After every pass that adds or removes symbols before partitioning.  */
  add_passes (IPA_PASS, after, "comdats",
              { { "cbc_partition", keep_machines_whole } });

  /* After the inliner, and under -flto at link time.  */
  add_passes (SIMPLE_IPA_PASS, before, "simdclone",
              { { "*cbc_link", remove_link_guards },
                { "*cbc_load", load_bodies },
                { "cbc_chains", dump_chains },
                { "cbc_optimize", optimize_gotos },
                { "*cbc_targets", note_optimized_targets } });
}

/* The passes that compile each function.  */
void
register_late_passes ()
{
  add_passes (GIMPLE_PASS, before, "*all_optimizations",
              { { "*cbc_tune", tune_function } });

  /* After every pass that might put something behind a call.  */
  add_passes (GIMPLE_PASS, before, "optimized",
              { { "*cbc_draw", draw_optimized_function },
                { "cbc_slow", confine_slow_paths },
                { "cbc_jump", force_jumps } });

  /* Right after expansion.  */
  add_passes (RTL_PASS, before, "vregs",
              { { "*cbc_verify", check_jumps },
                { "*cbc_convention", apply_conventions } });
  add_passes (RTL_PASS, after, "into_cfglayout",
              { { "cbc_jump", finish_jumps } });
  add_passes (RTL_PASS, before, "reload",
              { { "*cbc_reserve", reserve_idle_registers } });
  add_passes (RTL_PASS, after, "reload",
              { { "*cbc_release", release_idle_registers },
                { "*cbc_trim", trim_after_jumps } });
  add_passes (RTL_PASS, after, "pro_and_epilogue",
              { { "*cbc_lines", locate_epilogues } });

  /* After every pass that moves or deletes instructions.  */
  add_passes (RTL_PASS, before, "shorten",
              { { "*cbc_save", save_idle_registers },
                { "*cbc_stage", load_staged_values },
                { "*cbc_sign", sign_area_calls },
                { "*cbc_align", align_function } });
}

} // namespace
} // namespace cbc

int
plugin_init (plugin_name_args *info, plugin_gcc_version *version)
{
  using namespace cbc;
  if (!same_compiler_p (info->full_name, version) || !parse_options (info))
    return 1;

  static plugin_info about = { CBC_VERSION, options_help () };
  register_callback (info->base_name, PLUGIN_INFO, nullptr, &about);

  if (!strcmp (lang_hooks.name, "GNU GIMPLE"))
    unit_has_cbc = true;
  else if (lang_GNU_C ())
    register_syntax (info->base_name, gears_extension, after_parsing);
  else
    return 0;
  register_callback (info->base_name, PLUGIN_ATTRIBUTES,
                     register_preserve_none, nullptr);
  restrain_gcc (info->base_name);
  register_early_passes (info->base_name);
  register_unit_passes ();
  register_late_passes ();
  register_graphs (info->base_name);
  return 0;
}
