/* Builds and runs wherever the flags that it is given are usable.  */

int
main (void)
{
#ifdef __AVX2__
  return !__builtin_cpu_supports ("avx2");
#else
  return 0;
#endif
}
