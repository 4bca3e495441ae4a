/* What cannot be a jump is refused with the reason.
   { dg-do compile { target x86_64-*-* i686-*-* } }
   { dg-options "-mgeneral-regs-only" }
   { dg-skip-with "-flto*" "the error comes at link time" } */

__code next (int);

__attribute__ ((no_caller_saved_registers)) __code
saves_all (int n)
{
  goto next (n); /* { dg-error "'goto' cannot be a jump: its segment must restore every register" } */
}
