/* A later declaration that is no function cannot be a target.
   { dg-do compile } */

__code
start (void)
{
  goto later (1); /* { dg-error "'later' is not a function" } */
}

int later;
