/* Gotos between preserve_none and C's convention.
   { dg-do run { target x86_64-*-* aarch64-*-* } } */

#define FIRST 
#define SECOND __attribute__ ((preserve_none))
#include "parts/conventions.h"
