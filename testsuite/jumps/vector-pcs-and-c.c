/* Gotos between aarch64_vector_pcs and C's convention.
   { dg-do run { target aarch64-*-* } } */

#define FIRST __attribute__ ((aarch64_vector_pcs))
#define SECOND 
#include "parts/conventions.h"
