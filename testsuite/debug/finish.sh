# gdb's `finish' puts a breakpoint on the signature of the area, and the stack
# stays constant.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"
require_native
require_program gdb

cbc -O2 -g "$CBC_TESTSUITE/jumps/parts/widening.c" -o program
ulimit -s 1024
prints '^done$' gdb -batch -nx -ex 'tbreak wide' -ex run -ex finish -ex continue ./program
