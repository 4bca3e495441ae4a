# <cbc.h> gives jumps in every dialect, with the plugin or with musttail, and
# elsewhere an error.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

strict=(-I"$top/include" -Wall -Wextra -Wundef -pedantic -Werror "$parts/portable.c")

# jumps COMMAND...: it builds the program, which runs in constant stack.
jumps() {
  silent "$@" "${strict[@]}" -o program
  run ./program
}

for standard in c89 c99 c11 c2x; do jumps cbc -std=$standard; done
jumps cbc -O2 -DCBC_FAST=

require_native
for name in gcc-12 gcc-15 gcc-16 clang; do
  compiler=$("$top/scripts/toolchain" $name) || continue
  for dialect in -std=c89 -std=c2x '-xc++ -std=c++98' '-xc++ -std=c++20 -O2' \
    '-D__attribute__(x)='; do
    read -ra command <<<"$dialect"
    command=("$compiler" "${command[@]}")
    if [ $name = gcc-12 ]; then
      silent "${command[@]}" -c "${strict[@]}"
      fails CBC_GOTO_needs "${command[@]}" -c "${strict[@]}" -w -DREGARDLESS
    else
      jumps "${command[@]}"
    fi
  done
done

# A compiler that claims to know every attribute.
fails CBC_GOTO_needs stock -c "${strict[@]}" -w -DREGARDLESS -U__GNUC__ \
  '-D__has_attribute(x)=1'

# The convention is the same when the preprocessor runs alone.
cbc -S "${strict[@]}" -o direct.s
cbc -S "${strict[@]}" -save-temps -o saved.s
diff direct.s saved.s
