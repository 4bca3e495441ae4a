/* The caller of a stdcall segment counts on what that pops.
   { dg-do compile { target i686-*-* } } */

__attribute__ ((stdcall)) __code wider (int, int);

__attribute__ ((stdcall)) __code
narrow (int n)
{
  goto wider (n, n); /* { dg-error "'goto' cannot be a jump: .* pop different amounts" } */
}
