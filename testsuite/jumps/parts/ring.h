/* A ring of segments, half in the test and half in another file.  */

struct load
{
  long v[12];
};

__code here (long n);
__code there (long n);
__code there_loaded (struct load load, long n, __code (*back) (long));
