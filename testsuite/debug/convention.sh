# gdb shows the arguments and the callers of a handler whose convention is
# automatic, and the registers that those callers had.
# shellcheck source=testsuite/debug/parts/gdb.sh
. "$CBC_TESTSUITE/debug/parts/gdb.sh"

cbc -O2 -g "$CBC_TESTSUITE/optimize/convention.c" -o program
gdb -batch -nx -ex 'break negate' -ex run -ex backtrace -ex 'frame function main' \
  -ex 'print a + 2 * b + 3 * c + 4 * d' ./program >output 2>&1
grep -qE 'negate \(pc=.* a=.*4, b=.*3, c=.*4, d=.*8, .* laps=.*30\)' output
grep -qE '^#[12] .* in main ' output
grep -qF '= 30' output
