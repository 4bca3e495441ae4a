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

void
register_passes (const char *plugin)
{
  constexpr pass_positioning_ops before = PASS_POS_INSERT_BEFORE;
  constexpr pass_positioning_ops after = PASS_POS_INSERT_AFTER;

  /* As soon as there is a flow graph, so that no -O level sees other code.  */
  add_pass ("cbc_check", check_frame_pointers, GIMPLE_PASS, after, "cfg");
  add_pass ("*cbc_classify", classify_gotos, GIMPLE_PASS, after, "cfg");
  add_pass ("*cbc_trace", trace_gotos, GIMPLE_PASS, after, "cbc_check");

  /* Before any inlining, which must see the frame end ahead of the goto.  */
  add_pass ("cbc_tail", isolate_jumps, GIMPLE_PASS, after, "ssa");
  add_pass ("*cbc_qualifiers", confine_qualifiers, GIMPLE_PASS, after,
            "cbc_tail");
  /* GCC may have replaced a result by the value that it knows it to have.  */
  add_pass ("*cbc_retail", isolate_jumps, GIMPLE_PASS, before, "release_ssa");
  add_pass ("*cbc_note", note_jumps, GIMPLE_PASS, before, "release_ssa");
  add_pass ("*cbc_wrappers", check_wrappers, SIMPLE_IPA_PASS, before,
            "emutls");
  add_pass ("*cbc_profile", keep_value_profiles, SIMPLE_IPA_PASS, before,
            "emutls");
  register_callback (
      plugin, PLUGIN_ALL_IPA_PASSES_START,
      [] (void *, void *) { follow_inlining (); }, nullptr);
  restrain_gcc (plugin);

  /* After every pass that adds or removes symbols before partitioning.  */
  add_pass ("cbc_partition", keep_machines_whole, IPA_PASS, after, "comdats");

  /* After the inliner, and under -flto at link time.  */
  add_pass ("*cbc_link", remove_link_guards, SIMPLE_IPA_PASS, before,
            "simdclone");

  add_pass ("*cbc_load", load_bodies, SIMPLE_IPA_PASS, before, "simdclone");
  add_pass ("cbc_chains", dump_chains, SIMPLE_IPA_PASS, before, "simdclone");
  add_pass ("cbc_optimize", optimize_gotos, SIMPLE_IPA_PASS, before,
            "simdclone");
  add_pass ("*cbc_targets", note_optimized_targets, SIMPLE_IPA_PASS, before,
            "simdclone");

  add_pass ("*cbc_tune", tune_function, GIMPLE_PASS, before,
            "*all_optimizations");

  /* After every pass that might put something behind a call.  */
  add_pass ("*cbc_draw", draw_optimized_function, GIMPLE_PASS, before,
            "optimized");
  add_pass ("cbc_slow", confine_slow_paths, GIMPLE_PASS, before, "optimized");
  add_pass ("cbc_jump", force_jumps, GIMPLE_PASS, before, "optimized");
  add_pass ("*cbc_parameters", prepare_conventions, GIMPLE_PASS, before,
            "optimized");
  add_pass ("*cbc_verify", check_jumps, RTL_PASS, before, "vregs");
  add_pass ("*cbc_convention", apply_conventions, RTL_PASS, before, "vregs");
  add_pass ("cbc_jump", finish_jumps, RTL_PASS, after, "into_cfglayout");
  add_pass ("*cbc_reserve", reserve_idle_registers, RTL_PASS, before,
            "reload");
  add_pass ("*cbc_release", release_idle_registers, RTL_PASS, after, "reload");
  add_pass ("*cbc_lines", locate_epilogues, RTL_PASS, after,
            "pro_and_epilogue");

  /* After every pass that moves or deletes instructions.  */
  add_pass ("*cbc_save", save_idle_registers, RTL_PASS, before, "shorten");
  add_pass ("*cbc_stage", load_staged_values, RTL_PASS, before, "shorten");
  add_pass ("*cbc_sign", sign_area_calls, RTL_PASS, before, "shorten");
  add_pass ("*cbc_align", align_function, RTL_PASS, before, "shorten");
  register_graphs (plugin);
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
  register_passes (info->base_name);
  return 0;
}
