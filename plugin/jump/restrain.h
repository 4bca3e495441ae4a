/* Keeping GCC's own passes from harming a goto.  */

#ifndef CBC_JUMP_RESTRAIN_H
#define CBC_JUMP_RESTRAIN_H

namespace cbc
{

/* Register the callbacks for that, for the plugin called PLUGIN.  */
void restrain_gcc (const char *plugin);

} // namespace cbc

#endif
