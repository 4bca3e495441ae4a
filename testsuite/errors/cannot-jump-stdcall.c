/* The caller of a stdcall segment counts on what that pops.
   { dg-do compile { target i686-*-* } }
   { dg-skip-with "-flto*" "the error comes at link time" } */

__attribute__ ((stdcall)) __code wider (int, int);

__attribute__ ((stdcall)) __code
narrow (int n)
{
  goto wider (n, n); /* { dg-error "'goto' cannot be a jump: .* pop different amounts" } */
}
