/* Labels that macros make compile as they do without the plugin.
   { dg-final { same-without-plugin } } */

#include "check.h"

#define LABEL(n) label_##n
#define JUMP(n) goto LABEL (n)
#define GO goto
#define NOTHING
#define END ;
#define ALIAS label_3
#define label_4(x) not_a_call

int
main (void)
{
  JUMP (1);
label_4:
  CHECK_EVENTS ("123");
  return 0;
label_3:
  event ('3');
  goto label_4;
label_2:
  event ('2');
  goto NOTHING ALIAS NOTHING END
label_1:
  event ('1');
  GO LABEL (2)
#if 0
      (never)
#endif
      ;
}
