/* The plugin's release.  */

#ifndef CBC_VERSION_H
#define CBC_VERSION_H

#define CBC_VERSION "0.2.0"

#endif
