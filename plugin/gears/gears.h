/* The short form of Gears OS's code gears, as a layer on top of CbC.  */

#ifndef CBC_GEARS_GEARS_H
#define CBC_GEARS_GEARS_H

#include "syntax/extension.h"

namespace cbc
{

extern const syntax_extension gears_extension;

} // namespace cbc

#endif
