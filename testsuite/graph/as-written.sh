# The graph shows what was written, whatever the flags.
# shellcheck source=testsuite/graph/parts/graph.sh
. "$CBC_TESTSUITE/graph/parts/graph.sh"

cbc -c "$parts/kinds.c" -fplugin-arg-cbc-graph=first.dot
has_edges first.dot <<END
entry call stops
entry direct cleans_up
cleans_up direct measure
cleans_up indirect *done
*done indirect entry.__return
stops direct exit
unused direct elsewhere
unused direct stops
unused_entry direct unused
END
equal function "$(attribute first.dot entry class)"
equal segment "$(attribute first.dot elsewhere class)"
equal 'return to entry' "$(attribute first.dot entry.__return label)"
equal '' "$(attribute first.dot plain class)"
equal stops "$(gvpr 'N [peripheries == "2"] { print(name) }' first.dot)"

for flags in -Og -Os '-O2 -g' '-O3 -flto' -fsyntax-only -fplugin-arg-cbc-trace; do
  # shellcheck disable=SC2086
  cbc -c $flags "$parts/kinds.c" -fplugin-arg-cbc-graph=again.dot
  cmp first.dot again.dot
  rm again.dot
done

cbc -O2 -S "$workout" -o without.s
cbc -O2 -S "$workout" -o with.s -fplugin-arg-cbc-{graph=a,optimized-graph=b}.dot
cmp without.s with.s
