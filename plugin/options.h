/* The plugin's -fplugin-arg-cbc- options.  */

#ifndef CBC_OPTIONS_H
#define CBC_OPTIONS_H

namespace cbc
{

struct option_values
{
  bool gears = false;
  bool no_optimize = false;
  bool trace = false;
  const char *graph = nullptr;
  const char *optimized_graph = nullptr;
};

extern option_values options;

/* Set OPTIONS from INFO.  Report bad ones, and return whether all were
   good.  */
bool parse_options (const plugin_name_args *info);

/* Whether the optimiser is on for FNDECL.  */
bool wants_speed_p (tree fndecl);

/* The text for --help -v.  */
const char *options_help ();

} // namespace cbc

#endif
