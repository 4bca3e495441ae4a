# -fsyntax-only accepts a right program and reports an undeclared target.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

silent cbc -Wall -Wextra -fsyntax-only "$workout"
echo '__code f (void) { goto xyzzy (); }' >wrong.c
fails "'xyzzy' undeclared" cbc -fsyntax-only wrong.c
