/* Diagrams in Graphviz's DOT language.  */

#ifndef CBC_INSPECT_DOT_H
#define CBC_INSPECT_DOT_H

#include "inspect/diagram.h"

namespace cbc
{

std::string to_dot (const diagram &machine);

} // namespace cbc

#endif
