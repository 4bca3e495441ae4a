/* A jump through a nocf_check pointer carries notrack, and no other does.
   { dg-do compile { target x86_64-*-* i?86-*-* } }
   { dg-options "-fcf-protection" } */

typedef __code (*untracked) (int) __attribute__ ((nocf_check));

__code
without_tracking (untracked next)
{
  goto next (1);
}

__code
with_tracking (__code (*next) (int))
{
  goto next (1);
}

/* { dg-final { scan-assembler {notrack jmp} without_tracking } } */
/* { dg-final { scan-assembler {\tjmp\t\*} with_tracking } } */
/* { dg-final { scan-assembler-not {notrack} with_tracking } } */
