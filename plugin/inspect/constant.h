/* The parser replaces const variables by their values only when optimising.
   Doing so here makes a target look the same at every level.  */

#ifndef CBC_INSPECT_CONSTANT_H
#define CBC_INSPECT_CONSTANT_H

namespace cbc
{

/* The value of EXPR if it is a const variable, the chosen arm if it is a ?:
   that such variables decide, and otherwise EXPR.  */
tree constant_value (tree expr);

} // namespace cbc

#endif
