/* Gotos among ms_abi segments.
   { dg-do run { target x86_64-*-* } } */

#define FIRST __attribute__ ((ms_abi))
#define SECOND __attribute__ ((ms_abi))
#include "parts/conventions.h"
