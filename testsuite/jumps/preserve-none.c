/* Gotos among preserve_none segments.
   { dg-do run { target x86_64-*-* aarch64-*-* } } */

#define FIRST __attribute__ ((preserve_none))
#define SECOND __attribute__ ((preserve_none))
#include "parts/conventions.h"
