/* One spelling for CbC and for C with musttail.

   clang's musttail needs the same signature on both sides of a jump, so the
   segments of a kernel share one.  */

#ifndef BENCH_SEGMENT_H
#define BENCH_SEGMENT_H

#include "../../../include/cbc.h"
#include "driver.h"

#ifdef PRESERVE_NONE
#define SEGMENT CBC_SEGMENT (void) CBC_FAST
#else
#define SEGMENT CBC_SEGMENT (void)
#endif
#define GOTO CBC_GOTO

/* How a C function starts a chain.  */
#ifdef __CbC__
#define START goto
#else
#define START
#endif

/* -DLINKAGE=extern gives a kernel's segments external linkage.  */
#ifndef LINKAGE
#define LINKAGE static
#endif

/* The linkage of what the files of one kernel share.  Peers compile those
   files as a single unit, which is the most that -flto could give them.  */
#ifdef SINGLE_UNIT
#define SHARED static
#else
#define SHARED extern
#endif

#endif
