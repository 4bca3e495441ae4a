/* Whatever else GCC declines draws the plugin's own error.
   { dg-do compile }
   { dg-skip-with "-flto*" "the error comes at link time" } */

__attribute__ ((returns_twice, visibility ("hidden"))) int forks (void);

__code
segment (void)
{
  goto forks (); /* { dg-error "'goto' cannot be a jump" } */
}
