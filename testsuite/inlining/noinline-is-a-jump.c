/* A goto that fits its arguments is one jump instruction, and no call.
   { dg-do compile } */

__attribute__ ((visibility ("hidden"))) __code target (int);

__code
direct (int n)
{
  goto target (n + 1);
}

__code
indirect (__code (*next) (int))
{
  goto next (1);
}

/* { dg-final { scan-assembler-times {\t(jmp|b)\ttarget\M} 1 direct } } */
/* { dg-final { scan-assembler-times {\t(jmp\t\*|br\t)} 1 indirect } } */
/* { dg-final { scan-assembler-not {\t(call\t(?!__x86.get_pc)|blr?\t)} } } */
