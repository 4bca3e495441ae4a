/* `goto' inside macro arguments and stringified text is untouched.
   { dg-final { same-without-plugin } } */

#include "check.h"

#define STRING(...) #__VA_ARGS__
#define EXPANDED(...) STRING (__VA_ARGS__)
#define WHEN(condition, statement) if (condition) statement
#define APPLY(keyword, label) keyword label
#define DROP(x)
#define SAME(a, b) CHECK (strcmp (a, b) == 0)

#if defined goto || defined __code || defined __rectype
#error a keyword looks like a macro
#endif

int
main (void)
{
  SAME (STRING (goto f (1);), "goto f (1);");
  SAME (EXPANDED (goto), "goto");
  SAME (EXPANDED (goto out), "goto out");
  SAME (EXPANDED (goto out;), "goto out;");
  SAME (EXPANDED (goto*p ; goto * p), "goto*p ; goto * p");
  SAME (EXPANDED (x goto goto), "x goto goto");
  SAME (EXPANDED (goto f(1, 2);), "goto f(1, 2);");
  SAME (EXPANDED (goto (x)), "goto (x)");
  DROP (goto f (1))
  WHEN (unknown (1), goto first);
  NOT_REACHED ();
first:
  APPLY (goto, second);
  NOT_REACHED ();
second:
  return 0;
}
