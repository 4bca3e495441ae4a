/* A register is wider than a pointer.
   { dg-do assemble { target x86_64-*-* } }
   { dg-options "-mx32" }
   { dg-skip-with "-fsanitize*" "x32 has no such library" } */

__code next (long long, int, int, int, int, int, int, __code (*) (int, void *), void *);
__code widen (__code (*k) (int, void *), void *e) { goto next (1, 2, 3, 4, 5, 6, 7, k, e); }
int begin (void) { goto widen (__return, __environment); }
