/* The optimiser stays off below -O2, and when optimising for size.
   { dg-levels "-O1 -Og -Os" } */

#define LINKAGE static
#include "parts/stack.h"

/* { dg-final { scan-opt-info-not {forwarded|guarded|fused} } } */
