/* A cycle through a program and a shared library, without the PLT.
   { dg-options "-fno-plt" }
   { dg-shared-library "parts/ring-there.c" } */

#include "parts/ring-here.c"
