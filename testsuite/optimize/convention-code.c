/* Handlers whose every entry is known save no register, keep ten arguments off
   the stack, and widen without looking at their return address.
   { dg-do compile { target x86_64-*-* } }
   { dg-levels "-O2" }
   { dg-options "-Wno-unused-function" }
   { dg-skip-with "-m32" "arguments are on the stack" } */

#define AT_HELPER
#include "parts/handlers.c"

long run (const unsigned char *pc) { return interpret (pc, *program); }

/* { dg-final { scan-opt-info {gave an automatic convention to rotate} } } */
/* { dg-final { scan-assembler-not {%rsp} rotate } } */
/* { dg-final { scan-assembler-not {push.\t%r(bx|1)} helper } } */
/* { dg-final { scan-assembler-not {0xcb841f0f} } } */
