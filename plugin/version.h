/* The plugin's release.  */

#ifndef CBC_VERSION_H
#define CBC_VERSION_H

#define CBC_VERSION "0.1.0"

#endif
