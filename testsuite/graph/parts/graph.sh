# shellcheck shell=bash disable=SC2034
# What the tests of graphs share.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

require_program gvpr
conv1=("$top/bench/kernels/first/conv1.c" -DMODE=1 -I "$top/bench/kernels/common")

cbc_graph() { "$CBC_BUILD/cbc-graph" "$@"; }

# The edges of a DOT file, one a line: tail, class, head.
edges() {
  gvpr 'E { printf("%s %s %s\n", tail.name, aget($, "class"), head.name) }' "$1" | sort
}

# has_edges FILE: its edges are those on standard input.
has_edges() { diff <(sort) <(edges "$1"); }

# attribute FILE NODE NAME
attribute() { gvpr "N [strcmp(name, \"$2\") == 0] { print(aget(\$, \"$3\")) }" "$1"; }
