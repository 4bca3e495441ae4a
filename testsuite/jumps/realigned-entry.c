/* Gotos from segments that may be entered with a misaligned stack.
   { dg-do run { target x86_64-*-* i686-*-* } } */

#define FIRST __attribute__ ((force_align_arg_pointer))
#define SECOND 
#include "parts/conventions.h"
