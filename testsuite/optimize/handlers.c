/* A handler's hot path saves no register for the sake of a rare call.
   { dg-do compile { target x86_64-*-* } }
   { dg-levels "-O2" }
   { dg-skip-with "-m32" "arguments are on the stack" } */

typedef __code (*handler) (const unsigned char *, long *, long);
extern const handler table[];
long widen (long, long);

__code
add (const unsigned char *pc, long *sp, long top)
{
  long sum;
  if (__builtin_expect (__builtin_add_overflow (top, *sp, &sum), 0))
    sum = widen (top, *sp);
  goto table[pc[1]](pc + 1, sp - 1, sum);
}

/* { dg-final { scan-assembler-not {\tpush} add } } */
/* { dg-final { scan-assembler {\tjmp\t\*} add } } */
