/* Gotos between ms_abi and C's convention.
   { dg-do run { target x86_64-*-* } } */

#define FIRST __attribute__ ((ms_abi))
#define SECOND 
#include "parts/conventions.h"
