/* The queue of ../gears-queue.c in the short form, in several files.  */

#ifndef BENCH_GEARS_SHORT_H
#define BENCH_GEARS_SHORT_H

#include "queue.h"

#include "context.h"

#pragma cbc gears

__code meta (enum Code next);

#endif
