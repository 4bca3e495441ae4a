/* asm goto in each spelling stays what it is.
   { dg-do assemble }
   { dg-options "-std=gnu17" }
   { dg-final { same-without-plugin } } */

#define ASM_GOTO(...) __asm__ goto (__VA_ARGS__)
#define GOTO goto
#define ASM __asm__ volatile
#define TEMPLATE ""
#define IDENTITY(x) x

int
spellings (int n)
{
  asm goto ("" : : : : out);
  __asm goto ("" : : "r"(n) : : out);
  __asm__ goto ("" "" : : : "memory" : out);
  asm volatile goto ("" : : : : out);
  asm goto volatile ("" : : : : out);
  asm goto __volatile__ inline ("" : : : : out);
  asm __inline__ goto __volatile ("" : : : : out);
  asm goto inline ("" : "+r"(n) : : : out);
  ASM_GOTO ("" : : : : out);
  ASM GOTO (TEMPLATE : : : : out);
  asm IDENTITY (goto) (IDENTITY ("") : : : : out);
  return n;
out:
  return -1;
}
