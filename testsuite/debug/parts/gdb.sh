# shellcheck shell=bash disable=SC2034
# What the tests that run gdb share.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

require_native
require_program gdb
ring=$parts/ring.c
trace=-fplugin-arg-cbc-trace

# Flags under which the ring is fused, as a cycle of larger segments would be.
fusing=(-O2 -fno-early-inlining -fno-inline-functions -fno-inline-small-functions
  -fno-inline-functions-called-once)

# debug ARGUMENT...: run the commands on standard input, and save what is said.
debug() {
  cat >commands
  gdb -q -batch -nx -iex 'set debuginfod enabled off' \
    -x "$top/scripts/cbc_trace.py" -x commands "$@" >said 2>&1 || die "$(cat said)"
}

# said PATTERN...: gdb printed lines that match them, in that order.
said() {
  local line
  while read -r line && (($#)); do
    if [[ $line =~ $1 ]]; then shift; fi
  done <said
  (($# == 0)) || die "no '$1' in: $(cat said)"
}

# The line of ring.c that has the comment given.
line_of() { grep -n "/\* $1 \*/" "$ring" | cut -d: -f1; }

# The gotos that gdb printed, without their numbers and places.
gotos() { sed -n 's/^#[0-9]* *\(.* -> .*\) at .*/\1/p' said; }
