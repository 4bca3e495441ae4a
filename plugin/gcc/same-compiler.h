/* Refusing to run in a GCC that the plugin was not built for.  */

#ifndef CBC_GCC_SAME_COMPILER_H
#define CBC_GCC_SAME_COMPILER_H

namespace cbc
{

/* Whether RUNNING is the GCC that the plugin at PATH was built for.  If not,
   say what differs.  */
bool same_compiler_p (const char *path, const plugin_gcc_version *running);

} // namespace cbc

#endif
