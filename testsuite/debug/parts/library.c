/* See threads.c.  */

static __code
hidden (__code (*back) (void))
{
  goto back ();
}

__code
bounce (__code (*back) (void))
{
  goto hidden (back);
}
