# The graph after optimisation tells what became of each segment.
# shellcheck source=testsuite/graph/parts/graph.sh
. "$CBC_TESTSUITE/graph/parts/graph.sh"

cbc_graph "${conv1[@]}" --optimized -o conv1.dot
prints '^loop guarded loop$' edges conv1.dot
for segment in f g h f_after_g g_after_h; do
  prints "(inlined|forwarded|fused):.* ${segment}[,\\]" attribute conv1.dot loop label
done

cat >cycle.c <<END
void visit (int);
#define WORK visit (n); visit (n + 1); visit (n + 2); visit (n + 3); visit (n + 4);
static __code ping (int n) { WORK WORK WORK if (n & 8) goto pong (n / 2); WORK if (n) goto pong (n - 1); }
static __code pong (int n) { WORK WORK WORK if (n & 4) goto pong (n - 2); goto ping (n); }
void start (int n) { goto ping (n); }
END
cbc_graph cycle.c -fno-inline-functions{,-called-once} --optimized -o fused.dot \
  -fplugin-arg-cbc-param=absorb-size=0
has_edges fused.dot <<END
start direct ping
ping loop ping
END
prints 'fused: pong' attribute fused.dot ping label

cbc_graph cycle.c -O0 --optimized -o plain.dot
has_edges plain.dot <<END
start direct ping
ping direct pong
pong direct pong
pong direct ping
END
