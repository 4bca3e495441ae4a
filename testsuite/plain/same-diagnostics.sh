# Mistakes in plain C draw the same messages with and without the plugin.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

cat >wrong.c <<'END'
void undefined (void) { goto nowhere; }
void unused (void) { idle: ; }
void into_scope (int n) { goto inside; { int a[n]; inside: a[0] = 0; } }
void not_pointer (double d) { goto *d; }
void no_operand (void) { goto; }
void value (void) { return 1; }
void object;
#define goto jump
#pragma GCC poison goto
#pragma GCC poison __rectype
#ifdef __rectype
#endif
END
stock -Wall -Wextra -S wrong.c 2>without || :
cbc -Wall -Wextra -S wrong.c 2>with || :
grep -q "label 'nowhere' used but not defined" without
diff without with
