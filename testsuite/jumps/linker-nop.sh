# The stack stays constant wherever the linker pads a call that it shortens.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"
[[ $($CBC_CC -dumpmachine) = x86_64* ]] || skip 'needs x86'

for padding in suffix-nop prefix-addr; do
  for level in -O0 -O2; do
    cbc $level -fPIC -fno-plt -Wl,-z,call-nop=$padding "$parts/widening.c" -o program
    prints '^done$' run ./program
  done
done
