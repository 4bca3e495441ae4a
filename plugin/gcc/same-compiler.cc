/* In the wrong GCC hardly any of its functions is safe to call, so this file
   calls none.  */

#include "gcc/gcc.h"

#include "plugin-version.h"

#include "gcc/same-compiler.h"

namespace cbc
{
namespace
{

/* The options in the configure command TEXT.  Paths are left out: package
   managers that relocate GCC rewrite them in its headers.  */
std::set<std::string>
configure_options (const char *text)
{
  std::set<std::string> options;
  std::istringstream words (text);
  for (std::string word; words >> word;)
    if (word.rfind ("--", 0) == 0 && word.find ('/') == std::string::npos)
      options.insert (word);
  return options;
}

/* The options of configure command A that B lacks.  */
std::string
options_only_in (const char *a, const char *b)
{
  std::string text;
  std::set<std::string> others = configure_options (b);
  for (const std::string &option : configure_options (a))
    if (!others.count (option))
      text += (text.empty () ? "" : " ") + option;
  return text;
}

} // namespace

bool
same_compiler_p (const char *path, const plugin_gcc_version *running)
{
  const char *ours = gcc_version.configuration_arguments;
  const char *theirs = running->configuration_arguments;
  const std::string fields[][3] = {
    { "version", gcc_version.basever, running->basever },
    { "date", gcc_version.datestamp, running->datestamp },
    { "phase", gcc_version.devphase, running->devphase },
    { "revision", gcc_version.revision, running->revision },
    { "configuration", options_only_in (ours, theirs),
      options_only_in (theirs, ours) },
  };
  for (const auto &[what, built, found] : fields)
    if (built != found)
      {
        fprintf (stderr,
                 "%s: error: plugin built for GCC %s '%s', but loaded into "
                 "'%s'\n%s: note: rebuild it with "
                 "'make CC=<this GCC> BUILD=<dir>'\n",
                 path, what.c_str (), built.c_str (), found.c_str (), path);
        return false;
      }
  return true;
}

} // namespace cbc
