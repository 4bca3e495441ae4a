/* A stored continuation is forwarded, and the last goto closes the loop.
   { dg-levels "-O2 -O3" }
   { dg-options "-fno-early-inlining -fno-inline-small-functions" } */

#define LINKAGE
#include "parts/stack.h"

/* { dg-final { scan-opt-info {forwarded continuation after_once} } } */
/* { dg-final { scan-opt-info {guarded goto for target lap} } } */
/* { dg-final { scan-opt-info-not {guarded goto for target after_once} } } */
