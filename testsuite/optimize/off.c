/* -fplugin-arg-cbc-no-optimize turns the optimiser off.
   { dg-levels "-O2" }
   { dg-options "-fplugin-arg-cbc-no-optimize" } */

#define LINKAGE static
#include "parts/stack.h"

/* { dg-final { scan-opt-info-not {forwarded|guarded|fused} } } */
