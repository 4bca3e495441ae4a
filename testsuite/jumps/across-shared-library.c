/* A cycle through a program and a shared library.
   { dg-shared-library "parts/ring-there.c" } */

#include "parts/ring-here.c"
