/* The plugin's -fplugin-arg-cbc- options.  */

#include "gcc/gcc.h"

#include "options.h"
#include "params.h"

namespace cbc
{

option_values options;

namespace
{

/* An option sets either FLAG, or FILE from its value.  */
struct option
{
  const char *key;
  bool *flag;
  const char **file;
  const char *help;
};

const option known_options[] = {
  { "gears", &options.gears, nullptr, "Accept the short form of code gears." },
  { "no-optimize", &options.no_optimize, nullptr,
    "Turn the optimizer of gotos off." },
  { "graph", nullptr, &options.graph,
    "Write the state machine as written to FILE, for Graphviz." },
  { "optimized-graph", nullptr, &options.optimized_graph,
    "Write the state machine after optimization to FILE, for Graphviz." },
  { "trace", &options.trace, nullptr,
    "Record the last 64 gotos of each thread, for the debugger." },
};

void
report_unknown (const char *plugin, const char *key)
{
  auto_vec<const char *> keys;
  for (const option &known : known_options)
    keys.safe_push (known.key);
  if (const char *hint = find_closest_string (key, &keys))
    error ("unrecognized option %<-fplugin-arg-%s-%s%>; "
           "did you mean %<-fplugin-arg-%s-%s%>?",
           plugin, key, plugin, hint);
  else
    error ("unrecognized option %<-fplugin-arg-%s-%s%>", plugin, key);
}

/* The values written for KEY.  GCC's own copies lack one character at the end
   for each equals sign in them.  */
std::vector<const char *>
written_values (const char *plugin, const char *key)
{
  std::string prefix = std::string (plugin) + "-" + key + "=";
  std::vector<const char *> values;
  for (unsigned i = 0; i < save_decoded_options_count; i++)
    if (const cl_decoded_option &given = save_decoded_options[i];
        given.opt_index == OPT_fplugin_arg_
        && !strncmp (given.arg, prefix.c_str (), prefix.size ()))
      values.push_back (given.arg + prefix.size ());
  return values;
}

bool
parse_option (const char *plugin, const plugin_argument &argument)
{
  const option *known = std::find_if (
      std::begin (known_options), std::end (known_options),
      [&] (const option &o) { return !strcmp (o.key, argument.key); });
  std::vector<const char *> values = written_values (plugin, argument.key);
  const char *value = values.empty () ? argument.value : values.back ();

  if (known == std::end (known_options))
    report_unknown (plugin, argument.key);
  else if (known->flag && value)
    error ("%<-fplugin-arg-%s-%s%> takes no value", plugin, argument.key);
  else if (known->flag)
    return *known->flag = true;
  else if (!value || !*value)
    error ("missing filename after %<-fplugin-arg-%s-%s=%>", plugin,
           argument.key);
  else
    return (*known->file = value) != nullptr;
  return false;
}

} // namespace

bool
parse_options (const plugin_name_args *info)
{
  bool good = true;
  for (int i = 0; i < info->argc; i++)
    if (strcmp (info->argv[i].key, "param") || !info->argv[i].value)
      good &= parse_option (info->base_name, info->argv[i]);
  for (const char *setting : written_values (info->base_name, "param"))
    good &= set_param (setting);
  return good;
}

bool
wants_speed_p (tree fndecl)
{
  return !options.no_optimize && opt_for_fn (fndecl, optimize) >= 2
         && !opt_for_fn (fndecl, optimize_size)
         && !opt_for_fn (fndecl, optimize_debug);
}

const char *
options_help ()
{
  std::string text = "Continuation based C.";
  for (const option &known : known_options)
    text += std::string ("\n    -fplugin-arg-cbc-") + known.key
            + (known.file ? "=FILE" : "") + "\n        " + known.help;
  text += "\n    -fplugin-arg-cbc-param=NAME=NUMBER\n"
          "        Set a parameter of the optimizer.";
  return xstrdup (text.c_str ());
}

} // namespace cbc
