# Segments with a result are drawn, and traced, like any other.
# shellcheck source=testsuite/graph/parts/graph.sh
. "$CBC_TESTSUITE/graph/parts/graph.sh"

cat >results.c <<'END'
struct big { long v[9]; };
static __code struct big (*next) (int);
static __code struct big last (int n) { return (struct big){ { n } }; }
static __code struct big first (int n) { next = last; goto next (n); }
__code dropped (int n) { goto first (n); }
END
cbc_graph results.c -o results.dot
has_edges results.dot <<END
dropped direct first
first indirect *next
*next indirect last
END
equal 2 "$(attribute results.dot last peripheries)"
equal '' "$(attribute results.dot first peripheries)"

cbc -fplugin-arg-cbc-trace -S results.c
grep -A1 '"dropped"' results.s | grep -q '"first"'
