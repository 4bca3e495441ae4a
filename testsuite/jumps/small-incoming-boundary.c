/* Gotos in a unit that expects little alignment of the stack.
   { dg-do run { target x86_64-*-* i686-*-* } }
   { dg-require-flags "-mincoming-stack-boundary=3" } */

#define FIRST 
#define SECOND 
#include "parts/conventions.h"
