# HWAddressSanitizer, ILP32 and the shadow call stack.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"
[[ $($CBC_CC -dumpmachine) = aarch64* ]] || skip 'needs AArch64'

cat >frame.c <<'END'
void use (char *);
__code next (int, __code (*) (int, void *), void *);
__code step (int n) { char text[32]; use (text); goto next (text[n], 0, 0); }
int begin (void) { goto next (1, __return, __environment); }
END
for level in -O0 -O2; do
  cbc $level -fsanitize=hwaddress -S frame.c
  sed -n '/^step:/,/\.size/p' frame.s | grep -B40 -E '\sb\s+next' | grep -c __hwasan_tag_memory >tags
  [ "$(cat tags)" -ge 2 ]
  silent cbc $level -mabi=ilp32 -c frame.c

  cbc $level -fsanitize=shadow-call-stack -ffixed-x18 -fno-exceptions \
    -nostdlib -static -fno-stack-protector "$parts/shadow-stack.c" -o shadow
  run ./shadow
done
