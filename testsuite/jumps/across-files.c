/* A cycle through two object files.
   { dg-additional-sources "parts/ring-there.c" } */

#include "parts/ring-here.c"
