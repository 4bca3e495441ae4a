/* The options that write graphs.  The files are written last, so that a unit
   with an error leaves none.  */

#include "gcc/gcc.h"

#include "inspect/dot.h"
#include "inspect/graph.h"
#include "inspect/optimized.h"
#include "inspect/written.h"
#include "options.h"

namespace cbc
{
namespace
{

std::optional<diagram> written, optimized;

void
write_graph (const char *path, const std::optional<diagram> &machine)
{
  if (!machine || seen_error () || werrorcount)
    return;
  if (canonical_filename_eq (path, main_input_filename))
    return error_at (UNKNOWN_LOCATION, "graph file %qs is the input file",
                     path);

  FILE *file = fopen (path, "w");
  bool good = file && fputs (to_dot (*machine).c_str (), file) >= 0;
  if (file && fclose (file) != 0)
    good = false;
  if (good)
    return;
  error_at (UNKNOWN_LOCATION, "cannot write graph file %qs: %m", path);
  if (struct stat status;
      file && !stat (path, &status) && S_ISREG (status.st_mode))
    unlink (path);
}

/* Under -flto, only the link compiles functions.  */
void
capture_optimized_graph (void *, void *)
{
  if (!flag_generate_lto || flag_fat_lto_objects)
    optimized = draw_as_optimized ();
}

void
write_graphs (void *, void *)
{
  write_graph (options.graph, written);
  write_graph (options.optimized_graph, optimized);
}

} // namespace

void
register_graphs (const char *plugin)
{
  register_callback (plugin, PLUGIN_FINISH, write_graphs, nullptr);
  if (!options.optimized_graph)
    return;
  if (flag_wpa && flag_lto_partition != LTO_PARTITION_ONE)
    error_at (UNKNOWN_LOCATION, "%<-fplugin-arg-cbc-optimized-graph%> with "
                                "%<-flto%> needs %<-flto-partition=one%>");
  observe_optimizer ();
  register_callback (plugin, PLUGIN_FINISH_UNIT, capture_optimized_graph,
                     nullptr);
}

void
capture_written_graph ()
{
  if (options.graph && !seen_error ())
    written = draw_as_written ();
}

} // namespace cbc
